package java.lang.invoke;

import aotc.jdk.Build;
import aotc.jdk.Primitives;
import java.nio.ByteOrder;
import java.util.Objects;

/** A VarHandle that sees bytes as a wider primitive type. */
abstract class ByteView extends DirectHandle {
    final int size;

    ByteView(Class<?> holderType, Class<?> viewType, ByteOrder order) {
        super(holderType, elementOf(viewType), TWO_COORDINATES | VIEW | swapping(order));
        size = Primitives.sizeOf(kind());
    }

    private static Class<?> elementOf(Class<?> viewType) {
        Class<?> element = viewType.getComponentType();
        if (element == null) {
            throw new IllegalArgumentException("not an array: " + viewType);
        } else if ("CSIJFD".indexOf(Primitives.kindOf(element)) < 0) {
            throw new UnsupportedOperationException();
        }
        return element;
    }

    private static int swapping(ByteOrder order) {
        return Objects.requireNonNull(order) == ByteOrder.nativeOrder() ? 0 : SWAPPED;
    }

    @Override
    final void checkAlignment(Object holder, long offset, int index) {
        if (Build.release() >= 25 && base(holder) != null) {
            throw new IllegalStateException("Atomic access not supported for heap buffer");
        }
        if (offset % size != 0) {
            throw new IllegalStateException("Misaligned access at index: " + index);
        }
    }
}
