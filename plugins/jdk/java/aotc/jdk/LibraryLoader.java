package aotc.jdk;

/** What System.load and loadLibrary do for the application. The jni plugin supplies it. */
public abstract class LibraryLoader {
    private static LibraryLoader included;

    protected LibraryLoader() {}

    /** The field is not final, so an initialiser that gets here is left for run time. */
    public static LibraryLoader get(String library) {
        if (included == null) {
            throw new UnsatisfiedLinkError(
                    "this image was built without JNI, and cannot load the library " + library);
        }
        return included;
    }

    /** The address of a symbol in the libraries that have been loaded, or 0. */
    public static long addressOf(String symbol) {
        return included == null ? 0 : included.lookUp(symbol);
    }

    /**
     * Stands for the call of a native that only lets one of the JDK's libraries look up a class's
     * members. It runs if the image carries that library.
     */
    public static void introduce(Class<?> owner, String method) {
        if (included != null) {
            included.runPrelude(owner, method);
        }
    }

    protected abstract void runPrelude(Class<?> owner, String method);

    protected abstract long lookUp(String symbol);

    public abstract void loadFile(String path);

    public abstract void loadNamed(String name);
}
