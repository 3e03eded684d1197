package aotc.jdk;

/** The system's dynamic loader. A library is its handle. */
public final class SharedLibraries {
    private SharedLibraries() {}

    /** Returns 0 on a failure. */
    public static long open(String path) {
        if (Build.isStatic()) {
            throw new UnsatisfiedLinkError(
                    path + ": a static image cannot load a shared library; build it without"
                            + " --static, or link a JNI library in with --plugin=jni,archive=FILE");
        }
        return open(CStrings.encode(path));
    }

    /** The same for a file in memory. A global one gives its symbols to all that are opened later. */
    public static long open(String name, byte[] file, boolean isGlobal) {
        return open(CStrings.encode(name), file, isGlobal);
    }

    /** Why this thread's last call failed, or null if that is not the loader's doing. */
    public static String failure() {
        return CStrings.read(failureText());
    }

    /** Returns 0 if neither the library nor one that it needs has the symbol. */
    public static long find(long library, String symbol) {
        return find(library, CStrings.encode(symbol));
    }

    @CFunction("aotc_libraries_close")
    public static native void close(long library);

    @CFunction("aotc_libraries_open")
    private static native long open(byte[] path);

    @CFunction("aotc_libraries_open_bytes")
    private static native long open(byte[] name, byte[] file, boolean isGlobal);

    @CFunction("aotc_libraries_failure")
    private static native long failureText();

    @CFunction("aotc_libraries_find")
    private static native long find(long library, byte[] symbol);
}
