package aotc.jdk;

/** Whether a selector, which is boxed and not null, matches a label of a pattern switch. */
final class SwitchLabels {
    private SwitchLabels() {}

    static void checkRestart(int index, int length) {
        if (index < 0 || index >= length) {
            throw new IndexOutOfBoundsException(
                    "Index " + index + " out of bounds for length " + length);
        }
    }

    static boolean isText(Object selector, String label) {
        return label.equals(selector);
    }

    static boolean isConstant(Object selector, int label) {
        if (selector instanceof Number number) {
            return number.intValue() == label;
        }
        return selector instanceof Character character && character == label;
    }

    static boolean isConstant(Object selector, long label) {
        return selector instanceof Long number && number == label;
    }

    static boolean isConstant(Object selector, float label) {
        return selector instanceof Float number && Float.compare(number, label) == 0;
    }

    static boolean isConstant(Object selector, double label) {
        return selector instanceof Double number && Double.compare(number, label) == 0;
    }

    static boolean isConstant(Object selector, boolean label) {
        return selector instanceof Boolean truth && truth == label;
    }

    /** Whether the primitive of that kind holds the same value: JLS 5.7.1. */
    static boolean convertsExactly(Object selector, char kind) {
        if (selector instanceof Boolean) {
            return kind == 'Z';
        } else if (selector instanceof Character character) {
            return fits(character, kind);
        } else if (!(selector instanceof Float || selector instanceof Double)) {
            return fits(((Number) selector).longValue(), kind);
        }
        double value = ((Number) selector).doubleValue();
        if (kind == 'F' || kind == 'D') {
            return kind == 'D' || Double.compare((float) value, value) == 0;
        }
        return value != 0x1p63 && Double.compare((long) value, value) == 0 && fits((long) value, kind);
    }

    /** The largest long rounds up, and the cast back would hide that. */
    private static boolean fits(long value, char kind) {
        return switch (kind) {
            case 'B' -> value == (byte) value;
            case 'S' -> value == (short) value;
            case 'C' -> value == (char) value;
            case 'I' -> value == (int) value;
            case 'F' -> value == (long) (float) value && value != Long.MAX_VALUE;
            case 'D' -> value == (long) (double) value && value != Long.MAX_VALUE;
            default -> kind == 'J';
        };
    }
}
