package aotc.reflect;

import aotc.jdk.Build;
import aotc.jdk.Primitives;
import java.lang.reflect.InvocationTargetException;

/**
 * Runs one member. The plugin makes a subclass for several members of a class at once, and as all
 * checks and conversions are here, each member costs little more than its call.
 */
abstract class Invoker {
    /** Which of the subclass's members this is. */
    int index;

    /** What the JDK's method handles say when they meet null. */
    private static final String NULL_FOR_NUMBER =
            "Cannot invoke \"java.lang.Number.intValue()\" because the return value of"
                    + " \"sun.invoke.util.ValueConversions.primitiveConversion("
                    + "sun.invoke.util.Wrapper, Object, boolean)\" is null";

    /**
     * Each argument is in one of the arrays, at its own position. A primitive result, or a static
     * field's address, is left in {@code bits[0]}. An array that has no use may be null.
     */
    public abstract Object run(Object receiver, Object[] references, long[] bits);

    final long address() {
        long[] bits = new long[1];
        run(null, null, bits);
        return bits[0];
    }

    final Object call(MemberData member, Object receiver, Object[] arguments)
            throws InvocationTargetException {
        Class<?>[] types = member.parameterTypes;
        int count = arguments == null ? 0 : arguments.length;
        if (count != types.length) {
            String counts = Build.release() < 21 ? "" : ": " + count + " expected: " + types.length;
            throw new IllegalArgumentException("wrong number of arguments" + counts);
        }
        char kind = Primitives.kindOf(member.type);
        boolean givesBits = kind != 'L' && kind != 'V';
        // The caller may change its array once an argument has been checked.
        Object[] references = count == 0 ? null : new Object[count];
        long[] bits = count == 0 && !givesBits ? null : new long[count + 1];
        for (int i = 0; i < types.length; i++) {
            Object argument = references[i] = arguments[i];
            if (types[i].isPrimitive()) {
                bits[i] = widen(argument, Primitives.kindOf(types[i]));
            } else if (argument != null && !types[i].isInstance(argument)) {
                throw new IllegalArgumentException("argument type mismatch");
            }
        }
        Object result;
        try {
            result = run(receiver, references, bits);
        } catch (Throwable failure) {
            throw new InvocationTargetException(failure);
        }
        return givesBits ? Primitives.box(bits[0], kind) : result;
    }

    private static long widen(Object box, char kind) {
        if (box == null) {
            throw Build.release() < 21
                    ? new IllegalArgumentException()
                    : new IllegalArgumentException(new NullPointerException(NULL_FOR_NUMBER));
        } else if (!Primitives.widens(Primitives.kindOfBox(box), kind)) {
            throw new IllegalArgumentException("argument type mismatch");
        }
        return Primitives.bitsOf(box, kind);
    }
}
