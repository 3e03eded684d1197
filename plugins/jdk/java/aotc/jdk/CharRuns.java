package aotc.jdk;

/** Searches runs of characters, and converts between them and bytes, with vectors. */
public final class CharRuns {
    /** Fewer than this are converted sooner than C is called. */
    private static final int SHORTEST = 16;

    public static final int ASCII = 0x7f;
    public static final int LATIN1 = 0xff;

    private CharRuns() {}

    /** Whether both ranges are valid and long enough, and the image is running. */
    @Effects(Effect.ALWAYS_INLINE)
    public static boolean canConvert(int from, int fromLength, int to, int toLength, int count) {
        return !Build.isRunning()
                && count >= SHORTEST
                && (from | to) >= 0
                && from <= fromLength - count
                && to <= toLength - count;
    }

    /** Whether a range of characters, in pairs of bytes, is valid and long enough. */
    @Effects(Effect.ALWAYS_INLINE)
    public static boolean canSearch(byte[] text, int start, int end) {
        return !Build.isRunning() && start >= 0 && end <= text.length >> 1 && end >= 0 && end - start >= 2 * SHORTEST;
    }

    /**
     * The first place from the start up to the end that has one character, and the other at this
     * distance; or -1. Wide characters take two bytes.
     */
    @CFunction("aotc_text_find_ends")
    @Effects(Effect.LEAF)
    public static native int findEnds(byte[] text, boolean isWide, int start, int end, int first, int last, int distance);

    /**
     * Stops before the first character above the limit, and returns how many it has done. The
     * characters are in a char[], or in pairs in a byte[].
     */
    @CFunction("aotc_chars_narrow")
    @Effects(Effect.LEAF)
    public static native int narrow(
            Object chars, int from, byte[] bytes, int to, int count, int limit);

    @CFunction("aotc_chars_widen")
    @Effects(Effect.LEAF)
    public static native void widen(byte[] bytes, int from, Object chars, int to, int count);
}
