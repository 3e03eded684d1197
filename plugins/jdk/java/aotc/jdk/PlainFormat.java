package aotc.jdk;

/** String.format for a format of %s, %d, and %X of an int, in no particular locale. */
public final class PlainFormat {
    private PlainFormat() {}

    public static String format(String format, Object... values) {
        StringBuilder text = new StringBuilder();
        int start = 0;
        for (Object value : values) {
            int specifier = format.indexOf('%', start);
            if (specifier >= 0) {
                text.append(format, start, specifier);
                text.append(format.charAt(specifier + 1) == 'X' ? hexadecimal((int) value) : value);
                start = specifier + 2;
            }
        }
        return text.append(format, start, format.length()).toString();
    }

    private static String hexadecimal(int value) {
        char[] digits = Integer.toHexString(value).toCharArray();
        for (int i = 0; i < digits.length; i++) {
            digits[i] = digits[i] >= 'a' ? (char) (digits[i] - 'a' + 'A') : digits[i];
        }
        return new String(digits);
    }
}
