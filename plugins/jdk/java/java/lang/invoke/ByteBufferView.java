package java.lang.invoke;

import java.nio.BufferPlaces;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ReadOnlyBufferException;
import java.util.Objects;

/** The VarHandle of wider values in a ByteBuffer. */
final class ByteBufferView extends ByteView {
    ByteBufferView(Class<?> viewType, ByteOrder order) {
        super(ByteBuffer.class, viewType, order);
    }

    @Override
    long offset(Object holder, int index, boolean isWrite) {
        ByteBuffer buffer = (ByteBuffer) holder;
        if (isWrite && buffer.isReadOnly()) {
            throw new ReadOnlyBufferException();
        }
        int position = Objects.checkIndex(index, buffer.limit() - size + 1);
        return BufferPlaces.offset(buffer) + position;
    }

    @Override
    Object base(Object buffer) {
        return BufferPlaces.base((ByteBuffer) buffer);
    }
}
