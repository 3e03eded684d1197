package aotc.jdk.math;

/** The remainder of IEEE 754, which is exact. */
public final class Remainder {
    private Remainder() {}

    /** What is left after the nearest multiple of the divisor, the even one in a tie. */
    public static double nearest(double dividend, double divisor) {
        if (!Double.isFinite(dividend) || Double.isNaN(divisor) || divisor == 0) {
            return Double.NaN;
        }
        double step = Math.abs(divisor);
        double rest = Math.abs(dividend % (step + step));
        if (exceedsHalf(rest, step)) {
            rest -= step;
            if (exceedsHalf(rest, step) || rest + rest == step) {
                rest -= step;
            }
        }
        return Math.copySign(1.0, dividend) * rest;
    }

    /** Doubling is exact for small values, and halving for large ones. */
    private static boolean exceedsHalf(double rest, double step) {
        return step < 1 ? rest + rest > step : rest > 0.5 * step;
    }
}
