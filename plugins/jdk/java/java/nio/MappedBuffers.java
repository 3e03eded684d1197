package java.nio;

import java.io.FileDescriptor;

/** Makes mapped buffers for channels, which cannot see their classes. */
public final class MappedBuffers {
    private MappedBuffers() {}

    public static MappedByteBuffer create(
            int size, long address, FileDescriptor file, Runnable unmapper, boolean isWritable) {
        Object buffer =
                isWritable
                        ? new Target_DirectByteBuffer(size, address, file, unmapper, false, null)
                        : new Target_DirectByteBufferR(size, address, file, unmapper, false, null);
        return (MappedByteBuffer) buffer;
    }
}
