package aotc.jdk;

/** What the build knows about the image that it makes. */
public final class Build {
    private Build() {}

    /** Whether a class initialiser is being evaluated by the build. */
    @Intrinsic("at_build_time")
    public static native boolean isRunning();

    /** The target's CPU, as aotc spells it. */
    public static native String architecture();

    /** The JDK's feature release, such as 17. Code that a test of it makes dead need not link. */
    public static native int release();

    /** Whether preview features are enabled. */
    public static native boolean hasPreview();

    /** Whether the image has the linker and the interpreter. Only then may code use aotc.interpret. */
    public static native boolean isOpen();

    /** Whether --world=closed was given, as opposed to the build's choosing so. */
    public static native boolean isKeptClosed();

    /** Whether the C library is linked in. */
    public static native boolean isStatic();

    /** The binary name of the main class, which is empty in a shared library. */
    public static native String mainClass();

    /** Null without -m. */
    public static native String mainModule();

    /** Whether the program has modules from the module path. */
    public static native boolean hasModules();

    /** Whether a module of the JDK, which a constant names, is resolved. */
    public static native boolean hasModule(String name);

    /** Whether the application's assertions are enabled. */
    public static native boolean hasAssertions();

    /**
     * Compares the JDK's whole version with a constant, such as "17.0.8". It is for changes to HotSpot
     * and to native code, which no declaration shows.
     */
    public static native boolean isAtLeast(String version);

    /** Initialises the main class, and calls its main method. */
    public static native void callMain(String[] arguments) throws Throwable;
}
