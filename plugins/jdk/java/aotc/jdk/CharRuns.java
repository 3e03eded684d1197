package aotc.jdk;

/** Searches runs of characters, and converts between them and bytes, with vectors. */
public final class CharRuns {
    /** Fewer than this are converted sooner than C is called. */
    private static final int SHORTEST = 16;

    /** The characters in a word. */
    private static final int FOUR = Long.BYTES / Character.BYTES;

    public static final int ASCII = 0x7f;
    public static final int LATIN1 = 0xff;

    private CharRuns() {}

    /** Whether both ranges are valid and long enough, and the image is running. */
    @Effects(Effect.ALWAYS_INLINE)
    public static boolean canConvert(int from, int fromLength, int to, int toLength, int count) {
        return !Build.isRunning()
                && count >= FOUR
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
    public static int narrow(Object chars, int from, byte[] bytes, int to, int count, int limit) {
        if (count < SHORTEST) {
            // Four words that overlap cover any such count, with no loop whose end must be predicted.
            int last = count - FOUR, second = Math.min(FOUR, last), third = Math.min(2 * FOUR, last);
            long a = wordAt(chars, from), b = wordAt(chars, from + second);
            long c = wordAt(chars, from + third), d = wordAt(chars, from + last);
            if (((a | b | c | d) & ~(limit * 0x0001_0001_0001_0001L)) == 0) {
                putNarrowed(bytes, to, a);
                putNarrowed(bytes, to + second, b);
                putNarrowed(bytes, to + third, c);
                putNarrowed(bytes, to + last, d);
                return count;
            }
        }
        return narrowAny(chars, from, bytes, to, count, limit);
    }

    public static void widen(byte[] bytes, int from, Object chars, int to, int count) {
        if (count >= SHORTEST) {
            widenAny(bytes, from, chars, to, count);
            return;
        }
        int last = count - FOUR, second = Math.min(FOUR, last), third = Math.min(2 * FOUR, last);
        widenFour(bytes, from, chars, to);
        widenFour(bytes, from + second, chars, to + second);
        widenFour(bytes, from + third, chars, to + third);
        widenFour(bytes, from + last, chars, to + last);
    }

    @Effects(Effect.ALWAYS_INLINE)
    private static long wordAt(Object chars, int index) {
        return Memory.getLong(chars, Memory.arrayBase() + (long) index * Character.BYTES);
    }

    @Effects(Effect.ALWAYS_INLINE)
    private static void putNarrowed(byte[] bytes, int index, long word) {
        long pairs = word | word >>> Byte.SIZE;
        Memory.putInt(bytes, Memory.arrayBase() + index, (char) pairs | (int) (pairs >>> 32) << 16);
    }

    @Effects(Effect.ALWAYS_INLINE)
    private static void widenFour(byte[] bytes, int from, Object chars, int to) {
        long four = Memory.getInt(bytes, Memory.arrayBase() + from) & 0xffff_ffffL;
        long pairs = (four | four << 16) & 0x0000_ffff_0000_ffffL;
        Memory.putLong(chars, Memory.arrayBase() + (long) to * Character.BYTES, (pairs | pairs << 8) & 0x00ff_00ff_00ff_00ffL);
    }

    @CFunction("aotc_chars_narrow")
    @Effects(Effect.LEAF)
    private static native int narrowAny(Object chars, int from, byte[] bytes, int to, int count, int limit);

    @CFunction("aotc_chars_widen")
    @Effects(Effect.LEAF)
    private static native void widenAny(byte[] bytes, int from, Object chars, int to, int count);
}
