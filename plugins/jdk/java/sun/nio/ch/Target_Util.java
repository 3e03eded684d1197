package sun.nio.ch;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.io.FileDescriptor;
import java.nio.MappedBuffers;
import java.nio.MappedByteBuffer;

/** Makes mapped buffers without reflection. */
@TargetClass(Util.class)
final class Target_Util {
    @Substitute
    static MappedByteBuffer newMappedByteBuffer(
            int size, long address, FileDescriptor file, Runnable unmapper, boolean isSync) {
        return MappedBuffers.create(size, address, file, unmapper, true);
    }

    @Substitute
    static MappedByteBuffer newMappedByteBufferR(
            int size, long address, FileDescriptor file, Runnable unmapper, boolean isSync) {
        return MappedBuffers.create(size, address, file, unmapper, false);
    }
}
