package java.io;

import aotc.jdk.Posix;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

/** The natives of output to files. */
@TargetClass(FileOutputStream.class)
final class Target_FileOutputStream {
    @Alias private FileDescriptor fd;

    @Native
    private void open0(String name, boolean append) throws FileNotFoundException {
        int placement = append ? Posix.O_APPEND : Posix.O_TRUNC;
        Descriptors.open(fd, name, Posix.O_WRONLY | Posix.O_CREAT | placement);
    }

    @Native
    private void write(int value, boolean append) throws IOException {
        Descriptors.write(fd, value);
    }

    @Native
    private void writeBytes(byte[] bytes, int start, int count, boolean append) throws IOException {
        Descriptors.write(fd, bytes, start, count);
    }
}
