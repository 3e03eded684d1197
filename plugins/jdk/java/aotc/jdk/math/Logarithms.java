package aotc.jdk.math;

import static aotc.jdk.math.Words.FRACTION_BITS;
import static aotc.jdk.math.Words.FRACTION_MASK;
import static aotc.jdk.math.Words.LN2_HEAD;
import static aotc.jdk.math.Words.LN2_TAIL;
import static aotc.jdk.math.Words.ONE;

/** Logarithms, after fdlibm. Each writes its argument as 2^k (1 + f), with 1 + f near 1. */
public final class Logarithms {
    private static final double L1 = 6.666666666666735130e-01;
    private static final double L2 = 3.999999999940941908e-01;
    private static final double L3 = 2.857142874366239149e-01;
    private static final double L4 = 2.222219843214978396e-01;
    private static final double L5 = 1.818357216161805012e-01;
    private static final double L6 = 1.531383769920937332e-01;
    private static final double L7 = 1.479819860511658591e-01;

    private static final double INVERSE_LN10 = 4.34294481903251816668e-01;
    private static final double LOG10_2_HEAD = 3.01029995663611771306e-01;
    private static final double LOG10_2_TAIL = 3.69423907715893078616e-13;

    private static final int SUBNORMAL_SHIFT = 54;

    private Logarithms() {}

    public static double log(double x) {
        if (!(x > 0 && x < Double.POSITIVE_INFINITY)) {
            return outsideDomain(x);
        }
        int fraction = Words.high(normal(x)) & FRACTION_MASK;
        int pastRootTwo = fraction + 0x95f64 & 1 << FRACTION_BITS;
        int k = exponent(x) + (pastRootTwo >> FRACTION_BITS);
        double f = Words.withHigh(normal(x), fraction | pastRootTwo ^ ONE) - 1;
        if ((fraction + 2 & FRACTION_MASK) < 3) {
            double r = f * f * (0.5 - 0.33333333333333333 * f);
            return k == 0 ? f - r : k * LN2_HEAD - ((r - k * LN2_TAIL) - f);
        }
        double s = f / (2 + f);
        double z = s * s;
        double w = z * z;
        double r = z * (L1 + w * (L3 + w * (L5 + w * L7))) + w * (L2 + w * (L4 + w * L6));
        if (fraction >= 0x6147a && fraction <= 0x6b851) {
            return combine(k, f, s, r, k * LN2_TAIL);
        }
        return k == 0 ? f - s * (f - r) : k * LN2_HEAD - ((s * (f - r) - k * LN2_TAIL) - f);
    }

    public static double log10(double x) {
        if (!(x > 0 && x < Double.POSITIVE_INFINITY)) {
            return outsideDomain(x);
        }
        int k = exponent(x);
        int belowOne = k < 0 ? 1 : 0;
        int high = Words.high(normal(x)) & FRACTION_MASK | ONE - (belowOne << FRACTION_BITS);
        double n = k + belowOne;
        double small = n * LOG10_2_TAIL + INVERSE_LN10 * log(Words.withHigh(normal(x), high));
        return small + n * LOG10_2_HEAD;
    }

    public static double log1p(double x) {
        if (!(x > -1 && x < Double.POSITIVE_INFINITY)) {
            return outsideDomain(x + 1);
        }
        int magnitude = Words.magnitude(x);
        if (magnitude < 0x3e200000) {
            return magnitude < 0x3c900000 ? x : x - x * x * 0.5;
        }
        if (magnitude < (x > 0 ? 0x3fda827a : 0x3fd2bec4)) {
            return series(0, x, 0);
        }
        double sum = magnitude < 0x43400000 ? 1 + x : x;
        int k = exponent(sum);
        double lost = magnitude < 0x43400000 ? (k > 0 ? 1 - (sum - x) : x - (sum - 1)) / sum : 0;
        int fraction = Words.high(sum) & FRACTION_MASK;
        boolean halve = fraction >= 0x6a09e;
        double f = Words.withHigh(sum, fraction | (halve ? ONE - (1 << FRACTION_BITS) : ONE)) - 1;
        k += halve ? 1 : 0;
        double tail = k * LN2_TAIL + lost;
        if (halve ? fraction > FRACTION_MASK - 3 : fraction == 0) {
            double r = 0.5 * f * f * (1 - 0.66666666666666666 * f);
            return k == 0 ? f - r : k * LN2_HEAD - ((r - tail) - f);
        }
        return series(k, f, tail);
    }

    private static double series(int k, double f, double tail) {
        double s = f / (2 + f);
        double z = s * s;
        double r = z * (L1 + z * (L2 + z * (L3 + z * (L4 + z * (L5 + z * (L6 + z * L7))))));
        return combine(k, f, s, r, tail);
    }

    private static double combine(int k, double f, double s, double r, double tail) {
        double halfSquare = 0.5 * f * f;
        if (k == 0) {
            return f - (halfSquare - s * (halfSquare + r));
        }
        return k * LN2_HEAD - ((halfSquare - (s * (halfSquare + r) + tail)) - f);
    }

    private static double outsideDomain(double x) {
        return x == 0 ? Double.NEGATIVE_INFINITY : x < 0 ? Double.NaN : x;
    }

    /** A normal number with the same significant bits. */
    private static double normal(double x) {
        return x < Double.MIN_NORMAL ? x * (1L << SUBNORMAL_SHIFT) : x;
    }

    private static int exponent(double x) {
        return Math.getExponent(normal(x)) - (x < Double.MIN_NORMAL ? SUBNORMAL_SHIFT : 0);
    }
}
