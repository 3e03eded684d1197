package aotc.jdk.math;

/** The sine, cosine and tangent, after fdlibm. Their kernels take x + tail within pi / 4 of 0. */
public final class Trigonometry {
    private static final double S1 = -1.66666666666666324348e-01;
    private static final double S2 = 8.33333333332248946124e-03;
    private static final double S3 = -1.98412698298579493134e-04;
    private static final double S4 = 2.75573137070700676789e-06;
    private static final double S5 = -2.50507602534068634195e-08;
    private static final double S6 = 1.58969099521155010221e-10;

    private static final double C1 = 4.16666666666666019037e-02;
    private static final double C2 = -1.38888888888741095749e-03;
    private static final double C3 = 2.48015872894767294178e-05;
    private static final double C4 = -2.75573143513906633035e-07;
    private static final double C5 = 2.08757232129817482790e-09;
    private static final double C6 = -1.13596475577881948265e-11;

    private static final double T0 = 3.33333333333334091986e-01;
    private static final double T1 = 1.33333333333201242699e-01;
    private static final double T2 = 5.39682539762260521377e-02;
    private static final double T3 = 2.18694882948595424599e-02;
    private static final double T4 = 8.86323982359930005737e-03;
    private static final double T5 = 3.59207910759131235356e-03;
    private static final double T6 = 1.45620945432529025516e-03;
    private static final double T7 = 5.88041240820264096874e-04;
    private static final double T8 = 2.46463134818469906812e-04;
    private static final double T9 = 7.81794442939557092300e-05;
    private static final double T10 = 7.14072491382608190305e-05;
    private static final double T11 = -1.85586374855275456654e-05;
    private static final double T12 = 2.59073051863633712884e-05;

    private static final double QUARTER_PI_TAIL = 3.06161699786838301793e-17;
    private static final int QUARTER_PI = 0x3fe921fb;

    private Trigonometry() {}

    public static double sin(double x) {
        if (Words.magnitude(x) > QUARTER_PI) {
            return turnedSine(x, 0);
        }
        double z = x * x;
        return Math.abs(x) < 0x1p-27 ? x : x + z * x * (S1 + z * sineSeries(z));
    }

    public static double cos(double x) {
        return Words.magnitude(x) > QUARTER_PI ? turnedSine(x, 1) : cosineKernel(x, 0);
    }

    public static double tan(double x) {
        if (Words.magnitude(x) <= QUARTER_PI) {
            return tangentKernel(x, 0, false);
        }
        if (!Double.isFinite(x)) {
            return Double.NaN;
        }
        ReducedAngle angle = ReducedAngle.of(x);
        return tangentKernel(angle.head, angle.tail, (angle.quarters & 1) != 0);
    }

    /** The sine of x plus some quarter turns. */
    private static double turnedSine(double x, int turn) {
        if (!Double.isFinite(x)) {
            return Double.NaN;
        }
        ReducedAngle angle = ReducedAngle.of(x);
        int quarters = angle.quarters + turn;
        double value =
                (quarters & 1) == 0
                        ? sineKernel(angle.head, angle.tail)
                        : cosineKernel(angle.head, angle.tail);
        return (quarters & 2) == 0 ? value : -value;
    }

    private static double sineSeries(double z) {
        return S2 + z * (S3 + z * (S4 + z * (S5 + z * S6)));
    }

    private static double sineKernel(double x, double tail) {
        if (Math.abs(x) < 0x1p-27) {
            return x;
        }
        double z = x * x;
        double cube = z * x;
        return x - ((z * (0.5 * tail - cube * sineSeries(z)) - tail) - cube * S1);
    }

    private static double cosineKernel(double x, double tail) {
        int magnitude = Words.magnitude(x);
        double z = x * x;
        double series = z * (C1 + z * (C2 + z * (C3 + z * (C4 + z * (C5 + z * C6)))));
        // Taking about x / 4 from both 1 and z / 2 keeps each of those subtractions exact.
        double shift = 0;
        if (magnitude >= 0x3fd33333) {
            shift = magnitude > 0x3fe90000 ? 0.28125 : Words.head(Math.abs(x)) / 4;
        }
        return (1 - shift) - ((0.5 * z - shift) - (z * series - x * tail));
    }

    /** The tangent, or after a quarter turn, minus its inverse. */
    private static double tangentKernel(double x, double tail, boolean isTurned) {
        if (Math.abs(x) < 0x1p-28) {
            return isTurned ? negativeInverse(x, tail) : x;
        }
        if (Words.magnitude(x) < 0x3fe59428) {
            double excess = tangentExcess(x, tail);
            return isTurned ? negativeInverse(x, excess) : x + excess;
        }
        // Near pi / 4, works from the distance to it.
        double sign = Math.copySign(1.0, x);
        double gap = (Math.PI / 4 - sign * x) + (QUARTER_PI_TAIL - sign * tail);
        double excess = tangentExcess(gap, 0);
        double sum = gap + excess;
        double unit = isTurned ? -1 : 1;
        return sign * (unit - 2 * (gap - (sum * sum / (sum + unit) - excess)));
    }

    /** tan(x + tail) - x. */
    private static double tangentExcess(double x, double tail) {
        double z = x * x;
        double w = z * z;
        double odd = T1 + w * (T3 + w * (T5 + w * (T7 + w * (T9 + w * T11))));
        double even = z * (T2 + w * (T4 + w * (T6 + w * (T8 + w * (T10 + w * T12)))));
        double cube = z * x;
        return (tail + z * (cube * (odd + even) + tail)) + T0 * cube;
    }

    /** -1 / (x + tail), with one step of correction. */
    private static double negativeInverse(double x, double tail) {
        double head = Words.head(x + tail);
        double rest = tail - (head - x);
        double rough = -1 / (x + tail);
        double start = Words.head(rough);
        return start + rough * ((1 + start * head) + start * rest);
    }
}
