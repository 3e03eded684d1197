package java.util;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Heap;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Copies are made from the array's own type, without reflection on its component. */
@TargetClass(Arrays.class)
final class Target_Arrays {
    @Substitute
    static Object[] copyOf(Object[] original, int length, Class<?> type) {
        Object[] copy = newArray(type, length);
        System.arraycopy(original, 0, copy, 0, Math.min(original.length, length));
        return copy;
    }

    @Substitute
    static Object[] copyOfRange(Object[] original, int from, int to, Class<?> type) {
        int length = to - from;
        if (length < 0) {
            throw new IllegalArgumentException(from + " > " + to);
        }
        Object[] copy = newArray(type, length);
        System.arraycopy(original, from, copy, 0, Math.min(original.length - from, length));
        return copy;
    }

    @Effects(Effect.HIDDEN)
    static Object[] newArray(Class<?> type, int length) {
        if (type == Object[].class) {
            return new Object[length];
        }
        Objects.requireNonNull(type.getComponentType());
        return (Object[]) Heap.newArray(type, length);
    }
}
