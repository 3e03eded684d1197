package sun.nio.fs;

import aotc.jdk.Memory;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

/** Copies a file's contents. */
@TargetClass(UnixCopyFile.class)
final class Target_UnixCopyFile {
    private static final int CHUNK_SIZE = 1 << 16;
    private static final int ECANCELED = 125;

    @Native
    static void transfer(int to, int from, long cancelFlag) throws UnixException {
        try (NativeBuffer buffer = NativeBuffers.getNativeBuffer(CHUNK_SIZE)) {
            long chunk = buffer.address();
            for (int count; (count = UnixNativeDispatcher.read(from, chunk, CHUNK_SIZE)) > 0; ) {
                if (cancelFlag != 0 && Memory.getInt(null, cancelFlag) != 0) {
                    throw new UnixException(ECANCELED);
                }
                for (int done = 0; done < count; ) {
                    done += UnixNativeDispatcher.write(to, chunk + done, count - done);
                }
            }
        }
    }
}
