package java.lang;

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
