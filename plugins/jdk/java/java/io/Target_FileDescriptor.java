package java.io;

import aotc.jdk.Posix;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.Renamed;
import aotc.substitute.TargetClass;

/** The natives of file descriptors. The three standard ones are made at build time. */
@TargetClass(FileDescriptor.class)
final class Target_FileDescriptor {
    private static final int LAST_STANDARD = 2;

    @Alias int fd;

    @Native
    private static long getHandle(int number) {
        return -1;
    }

    /** Only channels care, and they ask the system each time. */
    @Native
    private static boolean getAppend(int number) {
        return false;
    }

    @Native
    @Renamed("sync0")
    public void sync() throws SyncFailedException {
        if (Posix.sync(fd, true) < 0) {
            throw new SyncFailedException("sync failed");
        }
    }

    @Native
    private void close0() throws IOException {
        int number = fd;
        if (number > LAST_STANDARD) {
            fd = -1;
            Posix.check(Posix.close(number));
        } else if (number >= 0) {
            // The number stays taken, or the next file to be opened would become a standard stream.
            int sink = Posix.open(Posix.AT_FDCWD, Posix.path("/dev/null"), Posix.O_WRONLY, 0);
            Posix.check(sink);
            fd = -1;
            Posix.replace(number, sink);
            Posix.close(sink);
        }
    }
}
