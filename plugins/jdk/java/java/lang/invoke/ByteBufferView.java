package java.lang.invoke;

import aotc.jdk.Build;
import aotc.jdk.foreign.Segments;
import java.lang.ref.Reference;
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
        if (Build.release() >= 21 && BufferPlaces.segment(buffer) != null) {
            Segments.enter(BufferPlaces.segment(buffer));
        }
        return BufferPlaces.offset(buffer) + position;
    }

    @Override
    void leave(Object buffer) {
        if (Build.release() >= 21 && BufferPlaces.segment((ByteBuffer) buffer) != null) {
            Segments.leave(BufferPlaces.segment((ByteBuffer) buffer));
        }
        Reference.reachabilityFence(buffer);
    }

    @Override
    Object base(Object buffer) {
        return BufferPlaces.base((ByteBuffer) buffer);
    }
}
