package aotc.jdk.math;

/**
 * The halves of a double.
 *
 * <p>StrictMath is specified as the results of Sun Microsystems' fdlibm 5.3. So this package
 * follows that library's algorithms, with its coefficients, its thresholds (which are high words)
 * and its order of operations: any change to those changes last bits.
 */
final class Words {
    /** The high word of 1. */
    static final int ONE = 0x3ff00000;

    static final int FRACTION_BITS = 20;
    static final int FRACTION_MASK = (1 << FRACTION_BITS) - 1;

    /** The logarithm of 2, as 32 leading bits and the rest. */
    static final double LN2_HEAD = 0x1.62e42feep-1;

    static final double LN2_TAIL = 0x1.a39ef35793c76p-33;

    private Words() {}

    static int high(double value) {
        return (int) (Double.doubleToRawLongBits(value) >> Integer.SIZE);
    }

    /** The high word without the sign. */
    static int magnitude(double value) {
        return high(value) & Integer.MAX_VALUE;
    }

    static double fromHigh(int high) {
        return Double.longBitsToDouble((long) high << Integer.SIZE);
    }

    static double withHigh(double value, int high) {
        long low = Double.doubleToRawLongBits(value) & 0xffffffffL;
        return Double.longBitsToDouble((long) high << Integer.SIZE | low);
    }

    /** The value with its low word cleared, so that its square is exact. */
    static double head(double value) {
        return fromHigh(high(value));
    }
}
