package sun.nio.fs;

import aotc.substitute.Before;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

/** Copies a file's contents. */
@TargetClass(className = "sun.nio.fs.UnixCopyFile")
@Before(21)
final class Target_UnixCopyFile {
    private static final int CHUNK_SIZE = 1 << 16;

    @Native
    static void transfer(int to, int from, long cancelFlag) throws UnixException {
        try (NativeBuffer buffer = NativeBuffers.getNativeBuffer(CHUNK_SIZE)) {
            Target_UnixFileSystem.bufferedCopy0(to, from, buffer.address(), CHUNK_SIZE, cancelFlag);
        }
    }
}
