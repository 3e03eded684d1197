package jdk.internal.util;

import aotc.jdk.Build;
import aotc.jdk.ByteRuns;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Memory;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(ArraysSupport.class)
final class Target_ArraysSupport {
    /** The result is an index, or the complement of how many elements are left to compare. */
    @Substitute
    @Effects(Effect.HIDDEN)
    public static int vectorizedMismatch(
            Object left, long leftOffset, Object right, long rightOffset, int count, int shift) {
        long size = (long) count << shift;
        if (Build.isRunning() || size < ByteRuns.LONG_RUN) {
            return plainMismatch(left, leftOffset, right, rightOffset, count, shift);
        }
        long same = Memory.commonPrefix(left, leftOffset, right, rightOffset, size);
        return same == size ? ~0 : (int) (same >> shift);
    }

    @Original("vectorizedMismatch")
    private static native int plainMismatch(
            Object left, long leftOffset, Object right, long rightOffset, int count, int shift);
}
