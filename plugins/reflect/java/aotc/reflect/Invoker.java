package aotc.reflect;

import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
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
     * The arguments start at {@code first}, and may be null if there are none. Each is of exactly its
     * parameter's type, with primitives boxed, and so is the result. A static field gives its address.
     */
    public abstract Object run(Object receiver, Object[] arguments, int first);

    final long address() {
        return (long) run(null, null, 0);
    }

    @Effects(Effect.ALWAYS_INLINE)
    final Object call(MemberData member, Object receiver, Object[] arguments)
            throws InvocationTargetException {
        Class<?>[] types = member.parameterTypes;
        int count = arguments == null ? 0 : arguments.length;
        if (count != types.length) {
            refuseCount(count, types.length);
        }
        // The caller may change its array once an argument has been checked.
        Object[] checked = count == 0 ? null : new Object[count];
        for (int i = 0; i < count; i++) {
            Object argument = arguments[i];
            checked[i] = fits(argument, types[i]) ? argument : widen(argument, Primitives.kindOf(types[i]));
        }
        try {
            return run(receiver, checked, 0);
        } catch (Throwable failure) {
            throw new InvocationTargetException(failure);
        }
    }

    @Effects(Effect.ALWAYS_INLINE)
    private static boolean fits(Object argument, Class<?> type) {
        char kind = Primitives.kindOf(type);
        return kind == 'L' ? argument == null || type.isInstance(argument) : Primitives.kindOfBox(argument) == kind;
    }

    @Effects({Effect.COLD, Effect.NO_RETURN})
    private static void refuseCount(int given, int wanted) {
        String counts = Build.release() < 21 ? "" : ": " + given + " expected: " + wanted;
        throw new IllegalArgumentException("wrong number of arguments" + counts);
    }

    @Effects(Effect.NEVER_INLINE)
    private static Object widen(Object box, char kind) {
        if (box == null) {
            throw Build.release() < 21
                    ? new IllegalArgumentException()
                    : new IllegalArgumentException(new NullPointerException(NULL_FOR_NUMBER));
        } else if (kind == 'L' || !Primitives.widens(Primitives.kindOfBox(box), kind)) {
            throw new IllegalArgumentException("argument type mismatch");
        }
        return Primitives.box(Primitives.bitsOf(box, kind), kind);
    }
}
