package java.lang.invoke;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ReadOnlyBufferException;
import java.util.Objects;
import jdk.internal.access.JavaNioAccess;
import jdk.internal.access.SharedSecrets;

/** The VarHandle of wider values in a ByteBuffer. */
final class ByteBufferView extends ByteView {
    private static final JavaNioAccess BUFFERS = SharedSecrets.getJavaNioAccess();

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
        return BUFFERS.getBufferAddress(buffer) + position;
    }

    @Override
    Object base(Object buffer) {
        return BUFFERS.getBufferBase((ByteBuffer) buffer);
    }
}
