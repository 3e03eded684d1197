package java.math;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Leaves the inner loops of long division and of the greatest common divisor to C. */
@TargetClass(MutableBigInteger.class)
final class Target_MutableBigInteger {
    @Substitute
    @Effects(Effect.HIDDEN)
    private int mulsub(int[] rest, int[] divisor, int digit, int length, int before) {
        if (!Magnitudes.suitsOnePass(length)
                || length > divisor.length
                || before < 0
                || before >= rest.length - length) {
            return plainMulsub(rest, divisor, digit, length, before);
        }
        return Magnitudes.subtractMultiple(rest, before + length + 1, divisor, length, digit);
    }

    @Original("mulsub")
    private native int plainMulsub(int[] rest, int[] divisor, int digit, int length, int before);

    @Substitute
    @Effects(Effect.HIDDEN)
    private int difference(MutableBigInteger other) {
        MutableBigInteger self = (MutableBigInteger) (Object) this;
        if (!Magnitudes.suitsOnePass(Math.min(self.intLen, other.intLen))) {
            return plainDifference(other);
        }
        int order = self.compare(other);
        if (order != 0) {
            reduce(order > 0 ? self : other, order > 0 ? other : self);
        }
        return order;
    }

    @Original("difference")
    private native int plainDifference(MutableBigInteger other);

    private static void reduce(MutableBigInteger large, MutableBigInteger small) {
        Magnitudes.add(
                large.value,
                large.offset + large.intLen,
                large.intLen,
                small.value,
                small.offset + small.intLen,
                small.intLen,
                true,
                large.value);
        large.normalize();
    }
}
