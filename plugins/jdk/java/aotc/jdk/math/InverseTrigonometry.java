package aotc.jdk.math;

/** The inverse trigonometric functions, after fdlibm. */
public final class InverseTrigonometry {
    private static final double HALF_PI = Math.PI / 2;
    private static final double QUARTER_PI = Math.PI / 4;

    /** What the true pi / 2 has beyond HALF_PI. */
    private static final double HALF_PI_TAIL = 6.12323399573676603587e-17;

    private static final double P0 = 1.66666666666666657415e-01;
    private static final double P1 = -3.25565818622400915405e-01;
    private static final double P2 = 2.01212532134862925881e-01;
    private static final double P3 = -4.00555345006794114027e-02;
    private static final double P4 = 7.91534994289814532176e-04;
    private static final double P5 = 3.47933107596021167570e-05;
    private static final double Q1 = -2.40339491173441421878e+00;
    private static final double Q2 = 2.02094576023350569471e+00;
    private static final double Q3 = -6.88283971605453293030e-01;
    private static final double Q4 = 7.70381505559019352791e-02;

    private static final double A0 = 3.33333333333329318027e-01;
    private static final double A1 = -1.99999999998764832476e-01;
    private static final double A2 = 1.42857142725034663711e-01;
    private static final double A3 = -1.11111104054623557880e-01;
    private static final double A4 = 9.09088713343650656196e-02;
    private static final double A5 = -7.69187620504482999495e-02;
    private static final double A6 = 6.66107313738753120669e-02;
    private static final double A7 = -5.83357013379057348645e-02;
    private static final double A8 = 4.97687799461593236017e-02;
    private static final double A9 = -3.65315727442169155270e-02;
    private static final double A10 = 1.62858201153657823623e-02;

    private InverseTrigonometry() {}

    public static double asin(double x) {
        double size = Math.abs(x);
        if (!(size < 1)) {
            return size == 1 ? x * HALF_PI : Double.NaN;
        }
        if (size < 0.5) {
            return size < 0x1p-27 ? x : x + x * asinExcess(x * x);
        }
        double z = (1 - size) * 0.5;
        double root = Math.sqrt(z);
        double excess = asinExcess(z);
        if (Words.magnitude(x) >= 0x3fef3333) {
            return Math.copySign(HALF_PI - (2 * (root + root * excess) - HALF_PI_TAIL), x);
        }
        double small = 2 * root * excess - (HALF_PI_TAIL - 2 * rootTail(z, root));
        return Math.copySign(QUARTER_PI - (small - (QUARTER_PI - 2 * Words.head(root))), x);
    }

    public static double acos(double x) {
        double size = Math.abs(x);
        if (!(size < 1)) {
            return x == 1 ? 0 : x == -1 ? Math.PI : Double.NaN;
        }
        if (size < 0.5) {
            return HALF_PI - (x - (HALF_PI_TAIL - x * asinExcess(x * x)));
        }
        double z = (1 - size) * 0.5;
        double root = Math.sqrt(z);
        if (x < 0) {
            return Math.PI - 2 * (root + (asinExcess(z) * root - HALF_PI_TAIL));
        }
        return 2 * (Words.head(root) + (asinExcess(z) * root + rootTail(z, root)));
    }

    /** asin(x) / x - 1, for z = x^2. */
    private static double asinExcess(double z) {
        double p = z * (P0 + z * (P1 + z * (P2 + z * (P3 + z * (P4 + z * P5)))));
        return p / (1 + z * (Q1 + z * (Q2 + z * (Q3 + z * Q4))));
    }

    /** What the true root of z has beyond the head of the rounded one. */
    private static double rootTail(double z, double root) {
        double head = Words.head(root);
        return (z - head * head) / (root + head);
    }

    public static double atan(double x) {
        double size = Math.abs(x);
        if (Double.isNaN(x) || size < 0x1p-29) {
            return x;
        }
        if (size < 7.0 / 16) {
            return x - atanShortfall(x);
        }
        // Measures from the angle whose tangent is 1/2, 1, 3/2 or infinite.
        double angle;
        if (size < 11.0 / 16) {
            double rest = (2 * size - 1) / (2 + size);
            angle = atanFrom(4.63647609000806093515e-01, 2.26987774529616870924e-17, rest);
        } else if (size < 19.0 / 16) {
            angle = atanFrom(QUARTER_PI, HALF_PI_TAIL / 2, (size - 1) / (size + 1));
        } else if (size < 39.0 / 16) {
            double rest = (size - 1.5) / (1 + 1.5 * size);
            angle = atanFrom(9.82793723247329054082e-01, 1.39033110312309984516e-17, rest);
        } else {
            angle = atanFrom(HALF_PI, HALF_PI_TAIL, -1 / size);
        }
        return Math.copySign(angle, x);
    }

    private static double atanFrom(double head, double tail, double x) {
        return head - ((atanShortfall(x) - tail) - x);
    }

    /** x - atan(x). */
    private static double atanShortfall(double x) {
        double z = x * x;
        double w = z * z;
        double even = z * (A0 + w * (A2 + w * (A4 + w * (A6 + w * (A8 + w * A10)))));
        double odd = w * (A1 + w * (A3 + w * (A5 + w * (A7 + w * A9))));
        return x * (even + odd);
    }

    public static double atan2(double y, double x) {
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        }
        return x == 1 ? atan(y) : Math.copySign(upperAngle(Math.abs(y), x), y);
    }

    private static double upperAngle(double y, double x) {
        boolean isLeft = Words.high(x) < 0;
        if (Double.isInfinite(x) && Double.isInfinite(y)) {
            return isLeft ? 3 * QUARTER_PI : QUARTER_PI;
        }
        if (y == 0 || Double.isInfinite(x)) {
            return isLeft ? Math.PI : 0;
        }
        if (x == 0 || Double.isInfinite(y)) {
            return HALF_PI;
        }
        int steepness = Words.magnitude(y) - Words.magnitude(x) >> Words.FRACTION_BITS;
        double angle = steepness > 60 ? HALF_PI : atan(Math.abs(y / x));
        return isLeft ? Math.PI - (angle - 2 * HALF_PI_TAIL) : angle;
    }
}
