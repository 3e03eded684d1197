package aotc.jdk;

/**
 * Searches and compares runs of bytes, a word at a time. The caller has checked the ranges.
 *
 * <p>A run's last, partial word is read with the bytes before it, which are at worst the array's
 * header. That cannot be done at build time.
 */
public final class ByteRuns {
    private static final long ONES = 0x0101010101010101L;
    private static final long SIGNS = ONES << 7;

    /** From this length on, the C library's vectors pay for the call. */
    public static final int LONG_RUN = 64;

    private ByteRuns() {}

    /** Whether the range lies in the array, and the image is running. */
    @Effects(Effect.ALWAYS_INLINE)
    public static boolean canScan(byte[] bytes, int start, int count) {
        return !Build.isRunning() && (start | count) >= 0 && start <= bytes.length - count;
    }

    /**
     * Where two arrays first differ, or at least the count. An array ends with a whole word, which
     * may be read. Most strings differ in their first word, or have no other.
     */
    @Effects(Effect.ALWAYS_INLINE)
    public static int mismatch(byte[] left, byte[] right, int count) {
        long difference = count > 0 ? word(left, 0) ^ word(right, 0) : 0;
        return difference != 0 || count <= Long.BYTES ? firstByte(difference) : laterMismatch(left, right, count);
    }

    @Effects({Effect.NEVER_INLINE, Effect.LEAF})
    private static int laterMismatch(byte[] left, byte[] right, int count) {
        if (count > LONG_RUN) {
            return (int) Memory.commonPrefix(left, Memory.arrayBase(), right, Memory.arrayBase(), count);
        }
        for (int done = Long.BYTES; done < count; done += Long.BYTES) {
            long difference = word(left, done) ^ word(right, done);
            if (difference != 0) {
                return done + firstByte(difference);
            }
        }
        return count;
    }

    /** Whether the text has the first bytes of another, from the start on. */
    public static boolean matches(byte[] text, int start, byte[] wanted, int count) {
        if (count > LONG_RUN) {
            long base = Memory.arrayBase();
            return Memory.commonPrefix(text, base + start, wanted, base, count) == count;
        }
        int done = 0;
        for (; done < LONG_RUN && count - done >= Long.BYTES; done += Long.BYTES) {
            if (word(text, start + done) != word(wanted, done)) {
                return false;
            }
        }
        return last(wordBefore(text, start + count) ^ wordBefore(wanted, count), count - done) == 0;
    }

    /** Where the byte first is, from the start up to the end; or -1. */
    public static int indexOf(byte[] bytes, byte wanted, int start, int end) {
        if (end - start >= LONG_RUN) {
            return find(bytes, wanted, start, end);
        }
        long pattern = repeated(wanted);
        for (int words = (end - start) >> 3 & 7; words > 0; words--, start += Long.BYTES) {
            long hits = zeros(word(bytes, start) ^ pattern);
            if (hits != 0) {
                return start + firstByte(hits);
            }
        }
        int place = firstByte(zeros(last(wordBefore(bytes, end) ^ pattern, end - start)));
        return place < end - start ? start + place : -1;
    }

    /** The same for a run that is not empty. Only where both its ends fit is the rest compared. */
    public static int indexOf(byte[] bytes, byte[] wanted, int count, int start, int end) {
        long head = repeated(wanted[0]);
        long tail = repeated(wanted[count - 1]);
        int left = end - start - count + 1;
        if (left >= LONG_RUN) {
            return indexAmongMany(bytes, wanted, count, start, start + left);
        }
        for (; left > 0; left -= Long.BYTES, start += Long.BYTES) {
            int places = Math.min(left, Long.BYTES);
            long misses = wordBefore(bytes, start + places) ^ head;
            misses |= wordBefore(bytes, start + places + count - 1) ^ tail;
            long hits = zeros(misses >>> -places * Byte.SIZE);
            for (; firstByte(hits) < places; hits &= hits - 1) {
                if (matches(bytes, start + firstByte(hits), wanted, count)) {
                    return start + firstByte(hits);
                }
            }
        }
        return -1;
    }

    private static int indexAmongMany(byte[] bytes, byte[] wanted, int count, int start, int end) {
        int at = start - 1;
        do {
            at = CharRuns.findEnds(bytes, false, at + 1, end, wanted[0], wanted[count - 1], count - 1);
        } while (at >= 0 && !matches(bytes, at, wanted, count));
        return at;
    }

    public static boolean hasNegatives(byte[] bytes, int start, int count) {
        int end = start + count;
        for (; end - start >= 4 * Long.BYTES; start += 4 * Long.BYTES) {
            long first = word(bytes, start) | word(bytes, start + Long.BYTES);
            long second = word(bytes, start + 2 * Long.BYTES) | word(bytes, start + 3 * Long.BYTES);
            if (((first | second) & SIGNS) != 0) {
                return true;
            }
        }
        long all = last(wordBefore(bytes, end), count & 7);
        for (int words = (end - start) >> 3; words > 0; words--, start += Long.BYTES) {
            all |= word(bytes, start);
        }
        return (all & SIGNS) != 0;
    }

    /** The hash code of a string of these characters, which zeros at its start would not change. */
    public static int hash(byte[] bytes) {
        final int eighthPower = 31 * 31 * 31 * 31 * 31 * 31 * 31 * 31;
        int done = bytes.length & 7;
        int hash = hash(wordBefore(bytes, done) & ~(-1L >>> done * Byte.SIZE));
        for (; done < bytes.length; done += Long.BYTES) {
            hash = hash * eighthPower + hash(word(bytes, done));
        }
        return hash;
    }

    /** Neighbours are combined in lanes of twice their width, three times over. */
    @Effects(Effect.ALWAYS_INLINE)
    private static int hash(long word) {
        final long evenBytes = 0x00ff00ff00ff00ffL;
        final long evenPairs = 0x0000ffff0000ffffL;
        long pairs = (word & evenBytes) * 31 + (word >>> Byte.SIZE & evenBytes);
        long fours = (pairs & evenPairs) * (31 * 31) + (pairs >>> Short.SIZE & evenPairs);
        return (int) fours * (31 * 31 * 31 * 31) + (int) (fours >>> Integer.SIZE);
    }

    /** The length tells the compiler that this is no address. */
    @Effects(Effect.ALWAYS_INLINE)
    private static long word(byte[] bytes, int index) {
        int unused = bytes.length;
        return Memory.getLong(bytes, Memory.arrayBase() + index);
    }

    @Effects(Effect.ALWAYS_INLINE)
    private static long wordBefore(byte[] bytes, int end) {
        return word(bytes, end - Long.BYTES);
    }

    /** The last bytes of a word, fewer than eight, and then zeros. */
    @Effects(Effect.ALWAYS_INLINE)
    private static long last(long word, int count) {
        return word >>> Byte.SIZE >>> (Long.BYTES - 1 - count) * Byte.SIZE;
    }

    private static long repeated(byte value) {
        return (value & 0xff) * ONES;
    }

    /** Sets the sign of each byte that is zero, and perhaps of some after the first. */
    private static long zeros(long word) {
        return (word - ONES) & ~word & SIGNS;
    }

    /** The place of the first byte that is not zero, or 8. */
    private static int firstByte(long word) {
        return Long.numberOfTrailingZeros(word) >> 3;
    }

    @CFunction("aotc_bytes_find")
    @Effects(Effect.LEAF)
    private static native int find(byte[] bytes, byte wanted, int start, int end);
}
