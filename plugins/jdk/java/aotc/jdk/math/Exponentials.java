package aotc.jdk.math;

import static aotc.jdk.math.Words.FRACTION_BITS;
import static aotc.jdk.math.Words.LN2_HEAD;
import static aotc.jdk.math.Words.LN2_TAIL;
import static aotc.jdk.math.Words.ONE;

/** e^x - 1, and the hyperbolic functions that are built on it, after fdlibm. */
public final class Exponentials {
    private static final double Q1 = -3.33333333333331316428e-02;
    private static final double Q2 = 1.58730158725481460165e-03;
    private static final double Q3 = -7.93650757867487942473e-05;
    private static final double Q4 = 4.00821782732936239552e-06;
    private static final double Q5 = -2.01099218183624371326e-07;

    private static final double INVERSE_LN2 = 1.44269504088896338700e+00;
    private static final double LN_MAX_VALUE = 7.09782712893383973096e+02;

    private static final int HALF_LN2 = 0x3fd62e42;
    private static final int TWENTY_TWO = 0x40360000;

    private Exponentials() {}

    public static double expm1(double x) {
        int magnitude = Words.magnitude(x);
        if (Double.isNaN(x) || magnitude < 0x3c900000) {
            return x;
        }
        if (x > LN_MAX_VALUE) {
            return Double.POSITIVE_INFINITY;
        }
        if (x < 0 && magnitude >= 0x4043687a) {
            return -1;
        }
        // x = k ln 2 + r, and rounding r loses a little.
        int k = 0;
        if (magnitude >= 0x3ff0a2b2) {
            k = (int) (INVERSE_LN2 * x + Math.copySign(0.5, x));
        } else if (magnitude > HALF_LN2) {
            k = x < 0 ? -1 : 1;
        }
        double head = x - k * LN2_HEAD;
        double r = head - k * LN2_TAIL;
        double lost = (head - r) - k * LN2_TAIL;

        double half = 0.5 * r;
        double z = r * half;
        double series = 1 + z * (Q1 + z * (Q2 + z * (Q3 + z * (Q4 + z * Q5))));
        double t = 3 - series * half;
        double e = z * ((series - t) / (6 - r * t));
        return k == 0 ? r - (r * e - z) : scale(k, r, (r * (e - lost) - lost) - z);
    }

    /** 2^k (1 + r - e) - 1, in the order that loses least. */
    private static double scale(int k, double r, double e) {
        if (k == -1) {
            return 0.5 * (r - e) - 0.5;
        }
        if (k == 1) {
            return r < -0.25 ? -2 * (e - (r + 0.5)) : 1 + 2 * (r - e);
        }
        if (k < 0 || k > 56) {
            return timesPowerOfTwo(1 - (e - r), k) - 1;
        }
        double inverse = timesPowerOfTwo(1, -k);
        return timesPowerOfTwo(k < 20 ? (1 - inverse) - (e - r) : (r - (e + inverse)) + 1, k);
    }

    private static double timesPowerOfTwo(double value, int k) {
        return Words.withHigh(value, Words.high(value) + (k << FRACTION_BITS));
    }

    public static double sinh(double x) {
        int magnitude = Words.magnitude(x);
        if (!Double.isFinite(x) || magnitude < 0x3e300000) {
            return x;
        }
        if (magnitude >= TWENTY_TWO) {
            return Math.copySign(halfExp(Math.abs(x)), x);
        }
        double t = expm1(Math.abs(x));
        double twice = magnitude < ONE ? 2 * t - t * t / (t + 1) : t + t / (t + 1);
        return Math.copySign(0.5, x) * twice;
    }

    public static double cosh(double x) {
        int magnitude = Words.magnitude(x);
        if (magnitude >= TWENTY_TWO) {
            return halfExp(Math.abs(x));
        }
        if (magnitude > HALF_LN2) {
            double t = StrictMath.exp(Math.abs(x));
            return 0.5 * t + 0.5 / t;
        }
        double t = expm1(Math.abs(x));
        double w = 1 + t;
        return magnitude < 0x3c800000 ? w : 1 + t * t / (w + w);
    }

    public static double tanh(double x) {
        int magnitude = Words.magnitude(x);
        if (Double.isNaN(x) || magnitude < 0x3c800000) {
            return x;
        }
        if (magnitude >= TWENTY_TWO) {
            return Math.copySign(1.0, x);
        }
        double t = expm1((magnitude >= ONE ? 2 : -2) * Math.abs(x));
        return Math.copySign(magnitude >= ONE ? 1 - 2 / (t + 2) : -t / (t + 2), x);
    }

    /** e^x / 2, which is finite a little beyond where e^x is. */
    private static double halfExp(double x) {
        if (Words.magnitude(x) < 0x40862e42) {
            return 0.5 * StrictMath.exp(x);
        }
        double root = StrictMath.exp(0.5 * x);
        return 0.5 * root * root;
    }
}
