package java.lang.invoke;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Heap;
import aotc.jdk.Memory;
import aotc.jdk.Primitives;
import java.util.Objects;

/** The VarHandle of an array's elements. */
final class ElementHandle extends DirectHandle {
    private final long size;

    ElementHandle(Class<?> arrayType) {
        super(arrayType, arrayType.getComponentType(), TWO_COORDINATES);
        size = Primitives.sizeOf(kind());
    }

    @Override
    @Effects(Effect.ALWAYS_INLINE)
    long offset(Object array, int index, boolean isWrite) {
        int length = Heap.length(holderType.cast(Objects.requireNonNull(array)));
        return Memory.arrayBase() + checkIndex(index, length) * size;
    }

    @Override
    void checkStore(Object array, Object value) {
        valueType.cast(value);
        Class<?> actual = array.getClass();
        if (actual != holderType && value != null && !actual.getComponentType().isInstance(value)) {
            throw new ArrayStoreException();
        }
    }
}
