package java.lang.invoke;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Primitives;
import java.util.Objects;
import sun.invoke.util.Wrapper;

/** Changes the type of one value, for asType or, less strictly, for explicitCastArguments. */
@Effects(Effect.HIDDEN)
final class Conversion {
    private final Class<?> type;
    private final boolean isFromVoid;

    /** Whether a primitive must be there and may only be widened. */
    private final boolean isStrict;

    private Conversion(Class<?> type, boolean isFromVoid, boolean isStrict) {
        this.type = type;
        this.isFromVoid = isFromVoid;
        this.isStrict = isStrict;
    }

    /** Null when the value, or its box, can stay as it is. */
    private static Conversion between(Class<?> from, Class<?> to, boolean isStrict) {
        boolean isNeeded;
        if (to.isPrimitive()) {
            isNeeded = from != to;
        } else if (from.isPrimitive()) {
            isNeeded = from != void.class && !isStrict && !to.isInterface();
        } else {
            isNeeded = !to.isAssignableFrom(from) && (isStrict || !to.isInterface());
        }
        return isNeeded ? new Conversion(to, from == void.class, isStrict) : null;
    }

    static MethodHandle adapt(MethodHandle target, MethodType type, boolean isStrict) {
        Code code = Handles.codeOf(target);
        for (int i = type.parameterCount() - 1; i >= 0; i--) {
            if (between(type.parameterType(i), target.type().parameterType(i), isStrict) != null) {
                code = adaptArguments(code, type, target.type(), isStrict);
                break;
            }
        }
        Code call = code;
        Conversion result = between(target.type().returnType(), type.returnType(), isStrict);
        return Handles.make(
                type, result == null ? call : arguments -> result.apply(call.run(arguments)));
    }

    private static Code adaptArguments(Code code, MethodType from, MethodType to, boolean strict) {
        Conversion[] conversions = new Conversion[from.parameterCount()];
        for (int i = 0; i < conversions.length; i++) {
            conversions[i] = between(from.parameterType(i), to.parameterType(i), strict);
        }
        return arguments -> {
            Object[] converted = new Object[conversions.length];
            for (int i = 0; i < converted.length; i++) {
                Conversion conversion = conversions[i];
                converted[i] = conversion == null ? arguments[i] : conversion.apply(arguments[i]);
            }
            return code.run(converted);
        };
    }

    static Object zeroOf(Class<?> type) {
        char kind = Primitives.kindOf(type);
        return kind == 'L' || kind == 'V' ? null : Primitives.box(0, kind);
    }

    private Object apply(Object value) {
        char kind = Primitives.kindOf(type);
        if (kind == 'L') {
            return type.cast(value);
        } else if (kind == 'V' || isFromVoid || value == null && !isStrict) {
            return zeroOf(type);
        }
        char held = Primitives.kindOfBox(Objects.requireNonNull(value));
        if (held == kind) {
            return value;
        } else if (held == 'L' || isStrict && !Primitives.widens(held, kind)) {
            throw refusal(value, held);
        }
        return Primitives.box(bitsOf(value, kind), kind);
    }

    private ClassCastException refusal(Object value, char held) {
        Class<?> source = (held == 'L' ? (Number) value : value).getClass();
        return new ClassCastException(
                "Cannot cast " + source.getName() + " to " + Wrapper.asWrapperType(type).getName());
    }

    /** As a cast does (JLS 5.5). A boolean is the lowest bit of a number. */
    private static long bitsOf(Object value, char kind) {
        Object number = value instanceof Boolean truth ? Integer.valueOf(truth ? 1 : 0) : value;
        if (kind != 'J' && kind != 'F' && kind != 'D' && number instanceof Number other) {
            number = other.intValue();
        }
        long bits = Primitives.bitsOf(number, kind);
        return kind == 'Z' ? bits & 1 : bits;
    }
}
