package aotc.jdk;

/** String.format for a format whose specifiers are all %s or %d, in no particular locale. */
public final class PlainFormat {
    private PlainFormat() {}

    public static String format(String format, Object... values) {
        StringBuilder text = new StringBuilder();
        int start = 0;
        for (Object value : values) {
            int specifier = format.indexOf('%', start);
            if (specifier >= 0) {
                text.append(format, start, specifier).append(value);
                start = specifier + 2;
            }
        }
        return text.append(format, start, format.length()).toString();
    }
}
