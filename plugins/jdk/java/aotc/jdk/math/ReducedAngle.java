package aotc.jdk.math;

/** An angle as whole quarter turns and a rest of double length, after fdlibm. */
final class ReducedAngle {
    private static final double QUARTERS_PER_RADIAN = 6.36619772367581382433e-01;

    // Three 33-bit pieces of pi / 2, each with all that follows it.
    private static final double FIRST = 1.57079632673412561417e+00;
    private static final double AFTER_FIRST = 6.07710050650619224932e-11;
    private static final double SECOND = 6.07710050630396597660e-11;
    private static final double AFTER_SECOND = 2.02226624879595063154e-21;
    private static final double THIRD = 2.02226624871116645580e-21;
    private static final double AFTER_THIRD = 8.47842766036889956997e-32;

    final int quarters;
    final double head;
    final double tail;

    ReducedAngle(int quarters, double head, double tail) {
        this.quarters = quarters;
        this.head = head;
        this.tail = tail;
    }

    /** The angle is finite, and more than pi / 4 from 0. */
    static ReducedAngle of(double x) {
        double size = Math.abs(x);
        ReducedAngle angle =
                Words.high(size) <= 0x413921fb ? ofModerate(size) : HugeAngles.reduce(size);
        return x > 0 ? angle : new ReducedAngle(-angle.quarters, -angle.head, -angle.tail);
    }

    /** Takes off one piece of pi / 2 after another, while too many leading bits cancel. */
    private static ReducedAngle ofModerate(double x) {
        int high = Words.high(x);
        int n = high < 0x4002d97c ? 1 : (int) (x * QUARTERS_PER_RADIAN + 0.5);
        double rest = x - n * FIRST;
        double owed = n * AFTER_FIRST;
        boolean isNearMultiple = high == Words.high(n * (Math.PI / 2));
        if (n == 1 && isNearMultiple) {
            rest -= SECOND;
            owed = AFTER_SECOND;
        } else if ((n >= 32 || isNearMultiple) && cancelledBits(x, rest - owed) > 16) {
            double before = rest;
            rest = before - n * SECOND;
            owed = n * AFTER_SECOND - ((before - rest) - n * SECOND);
            if (cancelledBits(x, rest - owed) > 49) {
                before = rest;
                rest = before - n * THIRD;
                owed = n * AFTER_THIRD - ((before - rest) - n * THIRD);
            }
        }
        double head = rest - owed;
        return new ReducedAngle(n, head, (rest - head) - owed);
    }

    private static int cancelledBits(double x, double rest) {
        return Math.getExponent(x) - Math.getExponent(rest);
    }
}
