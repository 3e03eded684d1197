package java.lang.invoke;

import aotc.jdk.Build;
import aotc.jdk.Memory;
import java.nio.ByteOrder;

/** The VarHandle of wider values in a byte array. */
final class ByteArrayView extends ByteView {
    ByteArrayView(Class<?> viewType, ByteOrder order) {
        super(byte[].class, viewType, order);
    }

    @Override
    long offset(Object array, int index, boolean isWrite) {
        return Memory.arrayBase() + checkIndex(index, ((byte[]) array).length - size + 1);
    }

    /** From JDK 25 on, an array is not promised to be aligned. */
    @Override
    boolean hasOrderedModes() {
        return Build.release() < 25;
    }
}
