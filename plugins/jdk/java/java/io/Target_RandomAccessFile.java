package java.io;

import aotc.jdk.Posix;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.Renamed;
import aotc.substitute.TargetClass;

/** The natives of random access. */
@TargetClass(RandomAccessFile.class)
final class Target_RandomAccessFile {
    @Alias private static int O_RDWR;
    @Alias private static int O_SYNC;
    @Alias private static int O_DSYNC;

    @Alias private FileDescriptor fd;

    @Native
    private void open0(String name, int mode) throws FileNotFoundException {
        int flags = (mode & O_RDWR) != 0 ? Posix.O_RDWR | Posix.O_CREAT : Posix.O_RDONLY;
        flags |= (mode & O_SYNC) != 0 ? Posix.O_SYNC : 0;
        flags |= (mode & O_DSYNC) != 0 ? Posix.O_DSYNC : 0;
        Descriptors.open(fd, name, flags);
    }

    @Native
    private int read0() throws IOException {
        return Descriptors.read(fd);
    }

    @Native
    @Renamed("readBytes0")
    private int readBytes(byte[] bytes, int start, int count) throws IOException {
        return Descriptors.read(fd, bytes, start, count);
    }

    @Native
    private void write0(int value) throws IOException {
        Descriptors.write(fd, value);
    }

    @Native
    @Renamed("writeBytes0")
    private void writeBytes(byte[] bytes, int start, int count) throws IOException {
        Descriptors.write(fd, bytes, start, count);
    }

    @Native
    public long getFilePointer() throws IOException {
        return Descriptors.position(fd);
    }

    @Native
    private void seek0(long position) throws IOException {
        Descriptors.seek(fd, position, Posix.SEEK_SET);
    }

    @Native
    @Renamed("length0")
    public long length() throws IOException {
        return Descriptors.size(fd);
    }

    @Native
    @Renamed("setLength0")
    public void setLength(long length) throws IOException {
        long position = Descriptors.position(fd);
        Posix.check(Posix.truncate(Descriptors.number(fd), length));
        if (position > length) {
            Descriptors.seek(fd, 0, Posix.SEEK_END);
        }
    }
}
