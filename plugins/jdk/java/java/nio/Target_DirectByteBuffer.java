package java.nio;

import aotc.substitute.Alias;
import aotc.substitute.IfDeclared;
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

    // The constructors for JNI's NewDirectByteBuffer, before 21 and since.

    @Alias
    @IfDeclared
    Target_DirectByteBuffer(long address, int capacity) {}

    @Alias
    @IfDeclared
    Target_DirectByteBuffer(long address, long capacity) {}
}
