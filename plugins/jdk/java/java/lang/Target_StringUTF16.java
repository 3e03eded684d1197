package java.lang;

import aotc.jdk.Build;
import aotc.jdk.ByteRuns;
import aotc.jdk.CharRuns;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Memory;
import aotc.substitute.Native;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Works on a character or a vector at a time. The originals throw, and serve the build. */
@TargetClass(StringUTF16.class)
final class Target_StringUTF16 {
    @Native
    static boolean isBigEndian() {
        return false;
    }

    /** Its callers check the index, since HotSpot does not either. */
    @Substitute
    @Effects({Effect.HIDDEN, Effect.ALWAYS_INLINE})
    static char getChar(byte[] text, int index) {
        int unused = text.length;
        return Memory.getChar(text, Memory.arrayBase() + (long) index * Character.BYTES);
    }

    @Substitute
    @Effects({Effect.HIDDEN, Effect.ALWAYS_INLINE})
    static void putChar(byte[] text, int index, int unit) {
        int unused = text.length;
        Memory.putChar(text, Memory.arrayBase() + (long) index * Character.BYTES, (char) unit);
    }

    @Substitute
    @Effects(Effect.HIDDEN)
    public static int compareTo(byte[] left, byte[] right) {
        int size = Math.min(left.length, right.length);
        if (Build.isRunning()) {
            return plainCompareTo(left, right);
        }
        int same = ByteRuns.mismatch(left, right, size);
        return same < size ? getChar(left, same >> 1) - getChar(right, same >> 1) : left.length - right.length >> 1;
    }

    @Original("compareTo")
    private static native int plainCompareTo(byte[] left, byte[] right);

    /** Four characters at a time, whose products do not wait for each other. */
    @Substitute
    @Effects(Effect.HIDDEN)
    public static int hashCode(byte[] text) {
        int hash = 0;
        int at = 0;
        for (; at < (text.length >> 1 & 3); at++) {
            hash = 31 * hash + getChar(text, at);
        }
        for (; at < text.length >> 1; at += 4) {
            int four = 31 * 31 * (31 * getChar(text, at) + getChar(text, at + 1));
            hash = 31 * 31 * 31 * 31 * hash + (four + 31 * getChar(text, at + 2) + getChar(text, at + 3));
        }
        return hash;
    }

    @Substitute
    @Effects(Effect.HIDDEN)
    private static int indexOfChar(byte[] text, int wanted, int start, int end) {
        return wanted == (char) wanted && CharRuns.canSearch(text, start, end)
                ? CharRuns.findEnds(text, true, start, end, wanted, wanted, 0)
                : plainIndexOfChar(text, wanted, start, end);
    }

    @Original("indexOfChar")
    private static native int plainIndexOfChar(byte[] text, int wanted, int start, int end);

    @Substitute
    @Effects(Effect.HIDDEN)
    private static int indexOfUnsafe(byte[] text, int end, byte[] wanted, int count, int start) {
        if (count <= 0 || count > wanted.length >> 1 || !CharRuns.canSearch(text, start, end)) {
            return plainIndexOf(text, end, wanted, count, start);
        }
        char first = getChar(wanted, 0);
        char last = getChar(wanted, count - 1);
        int at = start - 1;
        do {
            at = CharRuns.findEnds(text, true, at + 1, end - count + 1, first, last, count - 1);
        } while (at >= 0 && !ByteRuns.matches(text, 2 * at, wanted, 2 * count));
        return at;
    }

    @Original("indexOfUnsafe")
    private static native int plainIndexOf(byte[] text, int end, byte[] wanted, int count, int start);

    @Substitute
    @Effects(Effect.HIDDEN)
    public static int indexOfLatin1Unsafe(byte[] text, int end, byte[] wanted, int count, int start) {
        if (count <= 0 || count > wanted.length || !CharRuns.canSearch(text, start, end)) {
            return plainIndexOfLatin1(text, end, wanted, count, start);
        }
        int at = start - 1, same;
        do {
            at = CharRuns.findEnds(text, true, at + 1, end - count + 1, wanted[0] & 0xff, wanted[count - 1] & 0xff, count - 1);
            same = 1;
            while (at >= 0 && same < count && getChar(text, at + same) == (wanted[same] & 0xff)) {
                same++;
            }
        } while (at >= 0 && same < count);
        return at;
    }

    @Original("indexOfLatin1Unsafe")
    private static native int plainIndexOfLatin1(byte[] text, int end, byte[] wanted, int count, int start);

    /** Gives how many fit. JDK 17 gives 0 unless all do, but only compares that with the count. */
    @Substitute
    @Effects(Effect.HIDDEN)
    public static int compress(char[] chars, int from, byte[] bytes, int to, int count) {
        if (!CharRuns.canConvert(from, chars.length, to, bytes.length, count)) {
            return plainCompress(chars, from, bytes, to, count);
        }
        return CharRuns.narrow(chars, from, bytes, to, count, CharRuns.LATIN1);
    }

    @Original("compress")
    private static native int plainCompress(
            char[] chars, int from, byte[] bytes, int to, int count);

    @Substitute
    @Effects(Effect.HIDDEN)
    public static int compress(byte[] text, int from, byte[] bytes, int to, int count) {
        if (!CharRuns.canConvert(from, text.length >> 1, to, bytes.length, count)) {
            return plainCompress(text, from, bytes, to, count);
        }
        return CharRuns.narrow(text, from, bytes, to, count, CharRuns.LATIN1);
    }

    @Original("compress")
    private static native int plainCompress(byte[] text, int from, byte[] bytes, int to, int count);

    @Substitute
    @Effects(Effect.HIDDEN)
    public static void inflate(byte[] bytes, int from, byte[] text, int to, int count) {
        if (CharRuns.canConvert(from, bytes.length, to, text.length >> 1, count)) {
            CharRuns.widen(bytes, from, text, to, count);
        } else {
            plainInflate(bytes, from, text, to, count);
        }
    }

    @Original("inflate")
    private static native void plainInflate(byte[] bytes, int from, byte[] text, int to, int count);

    @Substitute
    @Effects(Effect.HIDDEN)
    public static void getChars(byte[] text, int start, int end, char[] chars, int to) {
        int count = end - start;
        if (start < end && CharRuns.canConvert(start, text.length >> 1, to, chars.length, count)) {
            long base = Memory.arrayBase();
            Memory.copy(text, base + 2L * start, chars, base + 2L * to, 2L * count);
        } else {
            plainGetChars(text, start, end, chars, to);
        }
    }

    @Original("getChars")
    private static native void plainGetChars(byte[] text, int start, int end, char[] chars, int to);
}
