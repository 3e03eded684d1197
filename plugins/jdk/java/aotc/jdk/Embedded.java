package aotc.jdk;

/** Data of the JDK that the image carries. The build adds an item when it reaches its reader. */
public final class Embedded {
    private static Embedded first;

    private String name;
    private byte[] bytes;
    private Embedded next;

    private Embedded() {}

    /** The bytes of an item, which must not be changed, or null. */
    public static byte[] find(String name) {
        for (Embedded item = first; item != null; item = item.next) {
            if (item.name.equals(name)) {
                return item.bytes;
            }
        }
        return null;
    }

    /** The name of a file under java.home starts with a slash. */
    static boolean hasAnyIn(String folder) {
        Embedded item = first;
        while (item != null && !item.name.startsWith(folder + "/")) {
            item = item.next;
        }
        return item != null;
    }
}
