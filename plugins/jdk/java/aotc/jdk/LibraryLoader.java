package aotc.jdk;

/** What System.load and loadLibrary do for the application. The jni plugin supplies it. */
public abstract class LibraryLoader {
    private static LibraryLoader included;

    protected LibraryLoader() {}

    public static LibraryLoader get(String library) {
        if (Build.isRunning() || included == null) {
            throw new UnsatisfiedLinkError(
                    "this image was built without JNI, and cannot load the library " + library);
        }
        return included;
    }

    public abstract void loadFile(String path);

    public abstract void loadNamed(String name);
}
