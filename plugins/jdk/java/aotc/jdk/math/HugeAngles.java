package aotc.jdk.math;

/**
 * Payne and Hanek's reduction, to fdlibm's precision. It multiplies the angle by just those digits
 * of 2 / pi that bear on the last whole quarter turns and on the fraction. A digit has 24 bits.
 */
final class HugeAngles {
    private static final int DIGIT_BITS = 24;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    /** How many columns follow the first, when no leading digits of the fraction cancel. */
    private static final int PRECISION = 4;

    private static final int COLUMN_LIMIT = 20;

    private static final int[] TWO_OVER_PI = {
        0xa2f983, 0x6e4e44, 0x1529fc, 0x2757d1, 0xf534dd, 0xc0db62, 0x95993c, 0x439041, 0xfe5163,
        0xabdebb, 0xc561b7, 0x246e3a, 0x424dd2, 0xe00649, 0x2eea09, 0xd1921c, 0xfe1deb, 0x1cb129,
        0xa73ee8, 0x8235f5, 0x2ebb44, 0x84e99c, 0x7026b4, 0x5f7e41, 0x3991d6, 0x398353, 0x39f49c,
        0x845f8b, 0xbdf928, 0x3b1ff8, 0x97ffde, 0x05980f, 0xef2f11, 0x8b5a0a, 0x6d1f6d, 0x367ecf,
        0x27cb09, 0xb74f46, 0x3f669e, 0x5fea2d, 0x7527ba, 0xc7ebe5, 0xf17b3d, 0x0739f7, 0x8a5292,
        0xea6bfb, 0x5fb11f, 0x8d5d08, 0x560330, 0x46fc7b, 0x6babf0, 0xcfbc20, 0x9af436, 0x1da9e3,
        0x91615e, 0xe61b08, 0x659985, 0x5f14a0, 0x68408d, 0xffd880, 0x4d7327, 0x310606, 0x1556ca,
        0x73a8c9, 0x60e27b, 0xc08c6b
    };

    private static final double[] HALF_PI = {
        0x1.921fb4p0, 0x1.4442dp-24, 0x1.846988p-48, 0x1.8cc516p-72, 0x1.01b838p-96
    };

    private final long[] angle = new long[3];

    /** The digit of 2 / pi that the angle's first digit meets in the first column. */
    private final int start;

    /** The power of two by which the first column counts. */
    private final int scale;

    /** The fraction's digits, of which the first counts by 2^scale. */
    private final long[] fraction = new long[COLUMN_LIMIT];

    private int quarters;
    private boolean isRoundedUp;

    private HugeAngles(double x) {
        int exponent = Math.getExponent(x) - (DIGIT_BITS - 1);
        double rest = Math.scalb(x, -exponent);
        for (int i = 0; i < angle.length; i++) {
            angle[i] = (long) rest;
            rest = Math.scalb(rest - angle[i], DIGIT_BITS);
        }
        start = Math.max((exponent - 3) / DIGIT_BITS, 0);
        scale = exponent - DIGIT_BITS * (start + 1);
    }

    static ReducedAngle reduce(double x) {
        HugeAngles product = new HugeAngles(x);
        int last = PRECISION;
        product.multiply(last);
        while (product.hasCancelled(last)) {
            int more = 1;
            while (product.fraction[last - PRECISION + more] == 0) {
                more++;
            }
            last += more;
            product.multiply(last);
        }
        return product.toRadians(last);
    }

    /** Sums the columns up to the last, and parts the nearest whole number from the fraction. */
    private void multiply(int last) {
        long carry = 0;
        for (int column = last; column > 0; column--) {
            carry += columnSum(column);
            fraction[column] = carry & DIGIT_MASK;
            carry >>= DIGIT_BITS;
        }
        fraction[0] = carry + columnSum(0);

        // The point lies within the first digit, or up to two bits into the second.
        int top = scale >= 0 ? 1 : 0;
        int topBits = top * DIGIT_BITS - scale;
        long leading = top == 0 ? fraction[0] : fraction[0] << DIGIT_BITS | fraction[1];
        isRoundedUp = (leading >> topBits - 1 & 1) != 0;
        quarters = (int) (leading >> topBits) + (isRoundedUp ? 1 : 0);
        fraction[0] = 0;
        fraction[top] = leading;
        if (isRoundedUp) {
            negate(top, last);
        }
        fraction[top] &= (1L << topBits) - 1;
    }

    private long columnSum(int column) {
        long sum = 0;
        for (int i = 0; i < angle.length && i <= start + column; i++) {
            sum += angle[i] * TWO_OVER_PI[start + column - i];
        }
        return sum;
    }

    private void negate(int top, int last) {
        long borrow = 0;
        for (int column = last; column > top; column--) {
            borrow -= fraction[column];
            fraction[column] = borrow & DIGIT_MASK;
            borrow >>= DIGIT_BITS;
        }
        fraction[top] = borrow - fraction[top];
    }

    private boolean hasCancelled(int last) {
        for (int column = 0; column <= last - PRECISION; column++) {
            if (fraction[column] != 0) {
                return false;
            }
        }
        return true;
    }

    private ReducedAngle toRadians(int last) {
        double[] digits = significantDigits(last);
        double[] terms = new double[digits.length];
        for (int i = 0; i < terms.length; i++) {
            for (int k = 0; k <= Math.min(i, PRECISION); k++) {
                terms[i] += HALF_PI[k] * digits[i - k];
            }
        }
        double head = 0;
        for (int i = terms.length - 1; i >= 0; i--) {
            head += terms[i];
        }
        double tail = -head;
        for (double term : terms) {
            tail += term;
        }
        return new ReducedAngle(quarters, isRoundedUp ? -head : head, isRoundedUp ? -tail : tail);
    }

    /** The values of the fraction's digits, from the first that is not zero. */
    private double[] significantDigits(int last) {
        long overflow = fraction[0] >> DIGIT_BITS;
        fraction[0] &= DIGIT_MASK;
        int first = overflow != 0 ? -1 : 0;
        while (first >= 0 && fraction[first] == 0) {
            first++;
        }
        double[] digits = new double[last - first + 1];
        for (int column = first; column <= last; column++) {
            double digit = column < 0 ? overflow : fraction[column];
            digits[column - first] = Math.scalb(digit, scale - DIGIT_BITS * column);
        }
        return digits;
    }
}
