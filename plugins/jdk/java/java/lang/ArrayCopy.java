package java.lang;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Heap;
import aotc.jdk.Intrinsic;

/** The checks of System.arraycopy, in HotSpot's order and with its messages. */
final class ArrayCopy {
    private ArrayCopy() {}

    @Effects(Effect.HIDDEN)
    static void copy(Object from, int fromIndex, Object to, int toIndex, int count) {
        Class<?> source = from.getClass();
        Class<?> destination = to.getClass();
        if (source == destination && source.isArray()) {
            copyAlike(from, fromIndex, to, toIndex, count);
        } else {
            copyUnlike(from, fromIndex, to, toIndex, count);
        }
    }

    /** For arrays whose elements need no check. */
    @Effects({Effect.HIDDEN, Effect.ALWAYS_INLINE})
    static void copyAlike(Object from, int fromIndex, Object to, int toIndex, int count) {
        if (from == null || to == null || isOutside(from, fromIndex, to, toIndex, count)) {
            throw rangeFailure(from, fromIndex, to, toIndex, count);
        }
        copyElements(from, fromIndex, to, toIndex, count);
    }

    @Effects({Effect.HIDDEN, Effect.NEVER_INLINE})
    private static void copyUnlike(Object from, int fromIndex, Object to, int toIndex, int count) {
        if (!(from instanceof Object[] source && to instanceof Object[] destination)) {
            throw new ArrayStoreException("arraycopy: " + mismatch(from.getClass(), to.getClass()));
        }
        if (isOutside(from, fromIndex, to, toIndex, count)) {
            throw rangeFailure(from, fromIndex, to, toIndex, count);
        }
        if (to.getClass().isInstance(from)) {
            copyElements(from, fromIndex, to, toIndex, count);
            return;
        }
        try {
            for (int index = 0; index < count; index++) {
                destination[toIndex + index] = source[fromIndex + index];
            }
        } catch (ArrayStoreException misfit) {
            throw new ArrayStoreException(
                    "arraycopy: " + elementMismatch(from.getClass().getComponentType(), to.getClass().getComponentType()));
        }
    }

    @Effects(Effect.ALWAYS_INLINE)
    private static boolean isOutside(
            Object from, int fromIndex, Object to, int toIndex, int count) {
        return (fromIndex | toIndex | count) < 0
                || fromIndex > Heap.length(from) - count
                || toIndex > Heap.length(to) - count;
    }

    @Effects({Effect.HIDDEN, Effect.NEVER_INLINE, Effect.COLD})
    private static RuntimeException rangeFailure(
            Object from, int fromIndex, Object to, int toIndex, int count) {
        String cause;
        if (from == null || to == null) {
            return new NullPointerException();
        } else if (fromIndex < 0) {
            cause = outside("source", fromIndex, from);
        } else if (toIndex < 0) {
            cause = outside("destination", toIndex, to);
        } else if (count < 0) {
            cause = "length " + count + " is negative";
        } else if (fromIndex > Heap.length(from) - count) {
            cause = outside("last source", (long) fromIndex + count, from);
        } else {
            cause = outside("last destination", (long) toIndex + count, to);
        }
        return new ArrayIndexOutOfBoundsException("arraycopy: " + cause);
    }

    private static String outside(String which, long index, Object array) {
        String bounds = elementsOf(array.getClass()) + "[" + Heap.length(array) + "]";
        return which + " index " + index + " out of bounds for " + bounds;
    }

    private static String elementsOf(Class<?> arrayType) {
        Class<?> component = arrayType.getComponentType();
        return component.isPrimitive() ? component.getName() : "object array";
    }

    private static String mismatch(Class<?> source, Class<?> destination) {
        if (!source.isArray()) {
            return "source type " + source.getName() + " is not an array";
        } else if (!destination.isArray()) {
            return "destination type " + destination.getName() + " is not an array";
        }
        return cannotCopy(elementsOf(source), elementsOf(destination));
    }

    private static String elementMismatch(Class<?> source, Class<?> bound) {
        if (!source.isAssignableFrom(bound)) {
            return cannotCopy(source.getName(), bound.getName());
        }
        return "element type mismatch: can not cast one of the elements of "
                + source.getName()
                + "[] to the type of the destination array, "
                + bound.getName();
    }

    private static String cannotCopy(String source, String destination) {
        return "type mismatch: can not copy " + source + "[] into " + destination + "[]";
    }

    @Intrinsic("copy_elements")
    private static native void copyElements(
            Object from, int fromIndex, Object to, int toIndex, int count);
}
