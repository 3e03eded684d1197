package aotc.jni;

/** A function of a static library in the image. The plugin makes a subclass for each. */
abstract class LinkedSymbol {
    private static LinkedSymbol first;

    private LinkedSymbol next;
    private String library, name;

    public abstract long address();

    /** Returns null if the library has no such function, or with a null name none at all. */
    static LinkedSymbol find(String library, String name) {
        LinkedSymbol each = first;
        while (each != null
                && !(each.library.equals(library) && (name == null || each.name.equals(name)))) {
            each = each.next;
        }
        return each;
    }
}
