package java.lang;

import aotc.jdk.Build;
import aotc.jdk.ByteRuns;
import aotc.jdk.CharRuns;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.Before;
import aotc.substitute.Original;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Works on a word or a vector at a time. The originals throw, and serve the build. */
@TargetClass(StringLatin1.class)
final class Target_StringLatin1 {
    @Substitute
    @Effects(Effect.HIDDEN)
    public static boolean equals(byte[] left, byte[] right) {
        if (Build.isRunning()) {
            return plainEquals(left, right);
        }
        int count = left.length;
        return count == right.length && ByteRuns.mismatch(left, right, count) >= count;
    }

    @Original("equals")
    private static native boolean plainEquals(byte[] left, byte[] right);

    @Substitute
    @Effects(Effect.HIDDEN)
    public static int compareTo(byte[] left, byte[] right) {
        int count = Math.min(left.length, right.length);
        if (Build.isRunning()) {
            return plainCompareTo(left, right);
        }
        int same = ByteRuns.mismatch(left, right, count);
        return same < count
                ? (left[same] & 0xff) - (right[same] & 0xff)
                : left.length - right.length;
    }

    @Original("compareTo")
    private static native int plainCompareTo(byte[] left, byte[] right);

    /** A short text has often just been stored by bytes, and a word would have to wait for them. */
    @Substitute
    @Effects(Effect.HIDDEN)
    public static int hashCode(byte[] text) {
        return Build.isRunning() || text.length < 2 * Long.BYTES
                ? plainHashCode(text)
                : ByteRuns.hash(text);
    }

    @Original("hashCode")
    private static native int plainHashCode(byte[] text);

    @Substitute
    @Effects(Effect.HIDDEN)
    @Before(21)
    public static int indexOf(byte[] text, int wanted, int start) {
        if (Build.isRunning()) {
            return plainIndexOf(text, wanted, start);
        }
        if (wanted >>> Byte.SIZE != 0 || start >= text.length) {
            return -1;
        }
        return ByteRuns.indexOf(text, (byte) wanted, Math.max(start, 0), text.length);
    }

    @Before(21)
    @Original("indexOf")
    private static native int plainIndexOf(byte[] text, int wanted, int start);

    @Since(21)
    @Substitute
    @Effects(Effect.HIDDEN)
    private static int indexOfChar(byte[] text, int wanted, int start, int end) {
        return start < end && ByteRuns.canScan(text, start, end - start)
                ? ByteRuns.indexOf(text, (byte) wanted, start, end)
                : plainIndexOfChar(text, wanted, start, end);
    }

    @Since(21)
    @Original("indexOfChar")
    private static native int plainIndexOfChar(byte[] text, int wanted, int start, int end);

    @Substitute
    @Effects(Effect.HIDDEN)
    public static int indexOf(byte[] text, int end, byte[] wanted, int count, int start) {
        if (ByteRuns.canScan(text, start, end - start) && count > 0 && count <= wanted.length) {
            return ByteRuns.indexOf(text, wanted, count, start, end);
        }
        return plainIndexOf(text, end, wanted, count, start);
    }

    @Original("indexOf")
    @Effects(Effect.COLD)
    private static native int plainIndexOf(
            byte[] text, int end, byte[] wanted, int count, int start);

    @Substitute
    @Effects(Effect.HIDDEN)
    public static void inflate(byte[] bytes, int from, char[] chars, int to, int count) {
        if (count > 0 && CharRuns.canConvert(from, bytes.length, to, chars.length, count)) {
            CharRuns.widen(bytes, from, chars, to, count);
        } else {
            plainInflate(bytes, from, chars, to, count);
        }
    }

    @Original("inflate")
    private static native void plainInflate(
            byte[] bytes, int from, char[] chars, int to, int count);
}
