package aotc.weave.support;

import aotc.jdk.Build;
import java.lang.annotation.Annotation;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.StringJoiner;

/** What {@link Annotation} requires, for the annotation objects that pointcuts bind. */
abstract class ConstantAnnotation implements Annotation {
    private static final String ESCAPED = "\b\f\n\r\t\\";

    /** The names of the elements. The dollars keep these two methods clear of them. */
    public abstract String[] names$();

    /** The elements of any annotation of this type, boxed. */
    public abstract Object[] values$(Object annotation);

    @Override
    public final boolean equals(Object other) {
        return annotationType().isInstance(other)
                && Arrays.deepEquals(values$(this), values$(other));
    }

    @Override
    public final int hashCode() {
        String[] names = names$();
        Object[] values = values$(this);
        int hash = 0;
        for (int index = 0; index < names.length; index++) {
            // A list of one hashes to 31 more than its item, whichever kind of array that is.
            int valueHash = Arrays.deepHashCode(new Object[] {values[index]}) - 31;
            hash += (127 * names[index].hashCode()) ^ valueHash;
        }
        return hash;
    }

    @Override
    public final String toString() {
        String[] names = names$();
        Object[] values = values$(this);
        boolean isLoneValue = names.length == 1 && names[0].equals("value");
        StringJoiner text = new StringJoiner(", ", "@" + nameOf(annotationType()) + "(", ")");
        for (int index = 0; index < names.length; index++) {
            text.add((isLoneValue ? "" : names[index] + "=") + literal(values[index]));
        }
        return text.toString();
    }

    private static String nameOf(Class<?> type) {
        String canonical = Build.release() < 21 ? null : type.getCanonicalName();
        return canonical != null ? canonical : type.getTypeName();
    }

    private static String literal(Object value) {
        if (value instanceof String text) return quote(text, '"');
        if (value instanceof Character letter) return quote(letter.toString(), '\'');
        if (value instanceof Class<?> type) return nameOf(type) + ".class";
        if (value instanceof Enum<?> constant) return constant.name();
        if (value instanceof Long) return value + "L";
        if (value instanceof Float number) return real(number, value, "f");
        if (value instanceof Double number) return real(number, value, "");
        if (value instanceof Byte number) return "(byte)0x" + hexadecimal(number & 0xff, 2);
        if (!value.getClass().isArray()) return value.toString();
        StringJoiner items = new StringJoiner(", ", "{", "}");
        for (int index = 0; index < Array.getLength(value); index++) {
            items.add(literal(Array.get(value, index)));
        }
        return items.toString();
    }

    private static String real(double number, Object boxed, String suffix) {
        if (Double.isFinite(number)) return boxed + suffix;
        return Math.signum(Double.isNaN(number) ? 0 : number) + suffix + "/0.0" + suffix;
    }

    private static String quote(String text, char mark) {
        StringBuilder quoted = new StringBuilder().append(mark);
        for (char letter : text.toCharArray()) {
            int escape = ESCAPED.indexOf(letter);
            if (escape >= 0 || letter == mark) {
                quoted.append('\\').append(escape >= 0 ? "bfnrt\\".charAt(escape) : mark);
            } else if (letter < ' ' || letter > '~') {
                quoted.append("\\u").append(hexadecimal(letter, 4));
            } else {
                quoted.append(letter);
            }
        }
        return quoted.append(mark).toString();
    }

    private static String hexadecimal(int number, int digits) {
        return Integer.toHexString(number | 1 << 4 * digits).substring(1);
    }
}
