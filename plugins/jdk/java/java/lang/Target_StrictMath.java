package java.lang;

import aotc.jdk.Intrinsic;
import aotc.jdk.math.Exponentials;
import aotc.jdk.math.InverseTrigonometry;
import aotc.jdk.math.Logarithms;
import aotc.jdk.math.Remainder;
import aotc.jdk.math.Trigonometry;
import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** The natives of StrictMath, in Java, so that initialisers can evaluate them. */
@TargetClass(StrictMath.class)
final class Target_StrictMath {
    @Native
    @Intrinsic("sqrt")
    public static native double sqrt(double value);

    @Substitute
    @Intrinsic("floor")
    public static native double floor(double value);

    @Substitute
    @Intrinsic("ceil")
    public static native double ceil(double value);

    @Substitute
    @Intrinsic("rint")
    public static native double rint(double value);

    @Native
    public static double sin(double angle) {
        return Trigonometry.sin(angle);
    }

    @Native
    public static double cos(double angle) {
        return Trigonometry.cos(angle);
    }

    @Native
    public static double tan(double angle) {
        return Trigonometry.tan(angle);
    }

    @Native
    public static double asin(double value) {
        return InverseTrigonometry.asin(value);
    }

    @Native
    public static double acos(double value) {
        return InverseTrigonometry.acos(value);
    }

    @Native
    public static double atan(double value) {
        return InverseTrigonometry.atan(value);
    }

    @Native
    public static double atan2(double y, double x) {
        return InverseTrigonometry.atan2(y, x);
    }

    @Native
    public static double log(double value) {
        return Logarithms.log(value);
    }

    @Native
    public static double log10(double value) {
        return Logarithms.log10(value);
    }

    @Native
    public static double log1p(double value) {
        return Logarithms.log1p(value);
    }

    @Native
    public static double expm1(double value) {
        return Exponentials.expm1(value);
    }

    @Native
    public static double sinh(double value) {
        return Exponentials.sinh(value);
    }

    @Native
    public static double cosh(double value) {
        return Exponentials.cosh(value);
    }

    @Native
    public static double tanh(double value) {
        return Exponentials.tanh(value);
    }

    @Native
    public static double IEEEremainder(double dividend, double divisor) {
        return Remainder.nearest(dividend, divisor);
    }
}
