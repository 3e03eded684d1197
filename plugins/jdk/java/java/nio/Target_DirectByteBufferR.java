package java.nio;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;
import java.io.FileDescriptor;

@TargetClass(DirectByteBufferR.class)
final class Target_DirectByteBufferR {
    @Alias
    Target_DirectByteBufferR(
            int size,
            long address,
            FileDescriptor file,
            Runnable unmapper,
            boolean isSync,
            Target_MemorySegment segment) {}
}
