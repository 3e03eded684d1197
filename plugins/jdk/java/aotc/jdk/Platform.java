package aotc.jdk;

/** The machine and the process. Texts are addresses of C strings, or 0 when they are unknown. */
public final class Platform {
    private Platform() {}

    @CFunction("aotc_processor_count")
    @Effects(Effect.LEAF)
    public static native int processorCount();

    /** In bytes, for all direct buffers together. */
    @CFunction("aotc_system_direct_memory_limit")
    public static native long directMemoryLimit();

    @CFunction("aotc_system_page_size")
    @Effects(Effect.LEAF)
    public static native int pageSize();

    /** Nanoseconds since 1970. */
    @CFunction("aotc_system_wall_time")
    @Effects(Effect.LEAF)
    public static native long wallTime();

    /** Nanoseconds on a clock that is never set. */
    @CFunction("aotc_system_steady_time")
    @Effects(Effect.LEAF)
    public static native long steadyTime();

    @CFunction("aotc_system_kernel_release")
    public static native long kernelRelease();

    /** The value of LD_LIBRARY_PATH, unless the image is setuid. */
    @CFunction("aotc_system_library_path")
    public static native long libraryPath();

    @CFunction("aotc_system_user_name")
    public static native long userName();

    @CFunction("aotc_system_user_home")
    public static native long userHome();

    @CFunction("aotc_system_working_directory")
    public static native long workingDirectory();

    /** The absolute path of the image. */
    @CFunction("aotc_system_executable")
    public static native long executable();

    @CFunction("aotc_system_exit")
    @Effects(Effect.NO_RETURN)
    public static native void exit(int status);
}
