package java.lang;

import aotc.jdk.CStrings;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Export;
import aotc.jdk.Heap;
import aotc.jdk.Service;

/** Makes the exceptions that bytecodes throw, with HotSpot's messages. */
final class Failures {
    private Failures() {}

    @Service
    @Effects(Effect.HIDDEN)
    static void recoverMemory() {
        Heap.collect();
    }

    @Service
    @Effects({Effect.HIDDEN, Effect.NEVER_INLINE, Effect.COLD, Effect.NO_RETURN})
    static void throwNullPointer(long message) {
        throw new NullPointerException(CStrings.readName(message));
    }

    @Service
    @Effects({Effect.HIDDEN, Effect.NEVER_INLINE, Effect.COLD, Effect.NO_RETURN})
    static void throwBadIndex(int index, int length) {
        throw new ArrayIndexOutOfBoundsException(
                "Index " + index + " out of bounds for length " + length);
    }

    @Service
    @Effects({Effect.HIDDEN, Effect.NEVER_INLINE, Effect.COLD, Effect.NO_RETURN})
    static void throwZeroDivisor() {
        throw new ArithmeticException("/ by zero");
    }

    @Service
    @Effects({Effect.HIDDEN, Effect.NEVER_INLINE, Effect.COLD, Effect.NO_RETURN})
    static void throwNegativeSize(int size) {
        throw new NegativeArraySizeException(Integer.toString(size));
    }

    @Service
    @Effects({Effect.HIDDEN, Effect.NEVER_INLINE, Effect.COLD, Effect.NO_RETURN})
    static void throwBadStore(Object value) {
        throw new ArrayStoreException(value.getClass().getName());
    }

    @Service
    @Effects({Effect.HIDDEN, Effect.NEVER_INLINE, Effect.COLD, Effect.NO_RETURN})
    static void throwBadCast(Object object, Class<?> wanted) {
        Class<?> actual = object.getClass();
        String from = actual.getName();
        String to = wanted.getName();
        String places =
                actual.getModule() == wanted.getModule()
                        ? from + " and " + to + " are in " + placeOf(actual)
                        : from + " is in " + placeOf(actual) + "; " + to + " is in "
                                + placeOf(wanted);
        throw new ClassCastException(
                "class " + from + " cannot be cast to class " + to + " (" + places + ")");
    }

    private static String placeOf(Class<?> type) {
        Module module = type.getModule();
        ClassLoader loader = type.getClassLoader0();
        return (module.isNamed() ? "module " + module.getName() : "unnamed module")
                + " of loader "
                + (loader == null
                        ? "'bootstrap'"
                        : ((Target_ClassLoader) (Object) loader).nameAndId);
    }

    @Export("aotc_java_new_stack_overflow")
    @Effects({Effect.HIDDEN, Effect.COLD})
    static Throwable newStackOverflow() {
        return new StackOverflowError();
    }

    @Export("aotc_java_new_out_of_memory")
    @Effects({Effect.HIDDEN, Effect.COLD})
    static Throwable newOutOfMemory(boolean isLengthPastLimit) {
        return new OutOfMemoryError(
                isLengthPastLimit ? "Requested array size exceeds VM limit" : "Java heap space");
    }
}
