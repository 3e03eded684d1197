package aotc.jdk.math;

/**
 * Reads the decimal numbers that need only one rounding. A double holds up to 15 digits exactly, and
 * the power of ten that scales them, so their quotient is correctly rounded (Clinger, 1990).
 */
public final class ShortDecimals {
    private static final int MOST_DIGITS = 15;

    private static final double[] POWERS_OF_TEN = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    private ShortDecimals() {}

    /** Takes a minus sign, digits and a point. For any other text the result is NaN. */
    public static double parse(String text) {
        int length = text.length();
        int start = length > 0 && text.charAt(0) == '-' ? 1 : 0;
        if (length - start > MOST_DIGITS + 1) {
            return Double.NaN;
        }
        long digits = 0;
        int point = -1;
        for (int at = start; at < length; at++) {
            char unit = text.charAt(at);
            if (unit >= '0' && unit <= '9') {
                digits = digits * 10 + (unit - '0');
            } else if (unit == '.' && point < 0) {
                point = at;
            } else {
                return Double.NaN;
            }
        }
        int count = length - start - (point < 0 ? 0 : 1);
        if (count == 0 || count > MOST_DIGITS) {
            return Double.NaN;
        }
        double magnitude = point < 0 ? digits : digits / POWERS_OF_TEN[length - 1 - point];
        return start == 0 ? magnitude : -magnitude;
    }
}
