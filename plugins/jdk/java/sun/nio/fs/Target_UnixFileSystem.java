package sun.nio.fs;

import aotc.jdk.Memory;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

@TargetClass(UnixFileSystem.class)
final class Target_UnixFileSystem {
    private static final int ECANCELED = 125;

    /** Copies a file's contents through a buffer, unless the int at `cancelFlag` gets set. */
    @Native
    static void bufferedCopy0(int to, int from, long buffer, int size, long cancelFlag)
            throws UnixException {
        for (int count; (count = UnixNativeDispatcher.read(from, buffer, size)) > 0; ) {
            if (cancelFlag != 0 && Memory.getInt(null, cancelFlag) != 0) {
                throw new UnixException(ECANCELED);
            }
            for (int done = 0; done < count; ) {
                done += UnixNativeDispatcher.write(to, buffer + done, count - done);
            }
        }
    }
}
