package aotc.management;

import aotc.jdk.CFunction;

/** What the runtime can tell of the heap, the process and the machine. */
enum Figure {
    // In the order of runtime/natives/management.c. Sizes are in bytes, and times in nanoseconds.
    YOUNG_COLLECTIONS,
    YOUNG_TIME,
    FULL_COLLECTIONS,
    FULL_TIME,
    USED_AFTER_COLLECTION,
    PEAK_USED,
    RECLAIMED,
    CODE_SIZE,
    PROCESS_ID,
    PROCESS_TIME,
    DESCRIPTOR_LIMIT,
    TIME_SINCE_BOOT,
    CLOCK_TICK,
    TOTAL_MEMORY,
    FREE_MEMORY,
    TOTAL_SWAP,
    FREE_SWAP,
    CONFIGURED_PROCESSORS,
    ONLINE_PROCESSORS;

    long read() {
        return read(ordinal());
    }

    @CFunction("aotc_management_figure")
    private static native long read(int figure);

    @CFunction("aotc_management_reset_peak")
    static native void resetPeak();
}
