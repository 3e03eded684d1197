package java.lang;

import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Intrinsic;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/**
 * Gives exact functions to the CPU. Those that HotSpot also computes its own way, more closely than
 * StrictMath does, go to the C library.
 */
@TargetClass(Math.class)
final class Target_Math {
    @Substitute
    @Intrinsic("abs")
    public static native float abs(float value);

    @Substitute
    @Intrinsic("abs")
    public static native double abs(double value);

    @Substitute
    @Intrinsic("fma")
    public static native float fma(float left, float right, float addend);

    @Substitute
    @Intrinsic("fma")
    public static native double fma(double left, double right, double addend);

    @Substitute
    @Intrinsic("multiply_high")
    public static native long multiplyHigh(long left, long right);

    /** The original divides, unless both factors are small. */
    @Substitute
    @Effects(Effect.HIDDEN)
    public static long multiplyExact(long left, long right) {
        long product = left * right;
        if (Math.multiplyHigh(left, right) != product >> Long.SIZE - 1) {
            overflow(left, right);
        }
        return product;
    }

    @Original("multiplyExact")
    private static native long plainMultiplyExact(long left, long right);

    @Effects({Effect.HIDDEN, Effect.COLD, Effect.NO_RETURN})
    private static void overflow(long left, long right) {
        plainMultiplyExact(left, right);
        throw new InternalError();
    }

    @Substitute
    @CFunction("sin")
    @Effects(Effect.PURE)
    public static native double sin(double angle);

    @Substitute
    @CFunction("cos")
    @Effects(Effect.PURE)
    public static native double cos(double angle);

    @Substitute
    @CFunction("tan")
    @Effects(Effect.PURE)
    public static native double tan(double angle);

    @Substitute
    @CFunction("exp")
    @Effects(Effect.PURE)
    public static native double exp(double value);

    @Substitute
    @CFunction("log")
    @Effects(Effect.PURE)
    public static native double log(double value);

    @Substitute
    @CFunction("aotc_math_log10")
    @Effects(Effect.PURE)
    public static native double log10(double value);

    @Substitute
    @Effects({Effect.HIDDEN, Effect.ALWAYS_INLINE})
    public static double pow(double base, double exponent) {
        return exponent == 2 ? base * base : power(base, exponent);
    }

    @CFunction("aotc_math_pow")
    @Effects(Effect.PURE)
    private static native double power(double base, double exponent);
}
