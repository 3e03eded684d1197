package aotc.jdk;

/**
 * Turns a fault in a mapped file into an InternalError. As on HotSpot, a bulk copy throws at once,
 * and a single access only later: before the thread writes, waits or ends.
 */
public final class MappingFaults {
    /** While no code sets this, the checks cost nothing. */
    private static boolean hasMappings;

    private MappingFaults() {}

    public static void expect() {
        hasMappings = true;
    }

    /** Throws if this thread has had a fault since it last did. */
    public static void check() {
        if (hasMappings && take()) {
            throw new InternalError("a fault occurred in an unsafe memory access operation");
        }
    }

    @CFunction("aotc_posix_take_mapping_fault")
    @Effects(Effect.LEAF)
    private static native boolean take();
}
