package aotc.jdk;

/**
 * Handles primitive values whose type is known only at run time. A kind is a descriptor character,
 * and a value travels as its bits.
 */
public final class Primitives {
    private Primitives() {}

    /** The kind of a type: 'L' for every reference. */
    public static char kindOf(Class<?> type) {
        return Classes.kindOf(type);
    }

    /** The primitive type or void of a kind, and otherwise null. */
    public static Class<?> typeOf(char kind) {
        return switch (kind) {
            case 'Z' -> boolean.class;
            case 'B' -> byte.class;
            case 'C' -> char.class;
            case 'S' -> short.class;
            case 'I' -> int.class;
            case 'J' -> long.class;
            case 'F' -> float.class;
            case 'D' -> double.class;
            case 'V' -> void.class;
            default -> null;
        };
    }

    /** The kind that an object is a box of, or 'L'. */
    @Effects(Effect.ALWAYS_INLINE)
    public static char kindOfBox(Object box) {
        if (box instanceof Integer) {
            return 'I';
        } else if (box instanceof Long) {
            return 'J';
        } else if (box instanceof Double) {
            return 'D';
        } else if (box instanceof Float) {
            return 'F';
        } else if (box instanceof Short) {
            return 'S';
        } else if (box instanceof Byte) {
            return 'B';
        } else if (box instanceof Character) {
            return 'C';
        }
        return box instanceof Boolean ? 'Z' : 'L';
    }

    /** The size in bytes of an array's element. */
    public static int sizeOf(char kind) {
        return switch (kind) {
            case 'Z', 'B' -> 1;
            case 'C', 'S' -> 2;
            case 'J', 'D' -> 8;
            default -> 4;
        };
    }

    /** Whether the kinds are the same, or the first widens to the second (JLS 5.1.2). */
    public static boolean widens(char from, char to) {
        return from == to || to != 'C' && rankOf(from) > 0 && rankOf(from) < rankOf(to);
    }

    /** Of a numeric kind, and otherwise 0. */
    private static int rankOf(char kind) {
        return switch (kind) {
            case 'B' -> 1;
            case 'C', 'S' -> 2;
            case 'I' -> 3;
            case 'J' -> 4;
            case 'F' -> 5;
            case 'D' -> 6;
            default -> 0;
        };
    }

    /** The bits of a box's value as a kind that it widens to. */
    public static long bitsOf(Object box, char kind) {
        if (box instanceof Boolean truth) {
            return truth ? 1 : 0;
        }
        Number number = box instanceof Character unit ? Integer.valueOf(unit) : (Number) box;
        return switch (kind) {
            case 'F' -> Float.floatToRawIntBits(number.floatValue());
            case 'D' -> Double.doubleToRawLongBits(number.doubleValue());
            default -> number.longValue();
        };
    }

    /** The box of a value. */
    public static Object box(long bits, char kind) {
        return switch (kind) {
            case 'Z' -> Boolean.valueOf((byte) bits != 0);
            case 'B' -> Byte.valueOf((byte) bits);
            case 'C' -> Character.valueOf((char) bits);
            case 'S' -> Short.valueOf((short) bits);
            case 'I' -> Integer.valueOf((int) bits);
            case 'F' -> Float.valueOf(Float.intBitsToFloat((int) bits));
            case 'D' -> Double.valueOf(Double.longBitsToDouble(bits));
            default -> Long.valueOf(bits);
        };
    }
}
