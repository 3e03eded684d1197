package sun.nio.ch;

import aotc.jdk.FileStatus;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.FileDescriptor;
import java.io.IOException;

/** Identifies an open file, for its table of locks. */
@TargetClass(FileKey.class)
final class Target_FileKey {
    @Alias private long st_dev;
    @Alias private long st_ino;

    @Native
    private void init(FileDescriptor file) throws IOException {
        FileStatus status = FileStatus.of(IOUtil.fdVal(file));
        st_dev = status.device;
        st_ino = status.inode;
    }

    @Native
    private static void init(FileDescriptor file, long[] identity) throws IOException {
        FileStatus status = FileStatus.of(IOUtil.fdVal(file));
        identity[0] = status.device;
        identity[1] = status.inode;
    }
}
