package java.nio;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;
import java.io.FileDescriptor;

@TargetClass(DirectByteBuffer.class)
final class Target_DirectByteBuffer {
    @Alias
    Target_DirectByteBuffer(
            int size,
            long address,
            FileDescriptor file,
            Runnable unmapper,
            boolean isSync,
            Target_MemorySegment segment) {}
}
