package java.io;

import aotc.jdk.FileStatus;
import aotc.jdk.Posix;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

/** The natives of input from files. */
@TargetClass(FileInputStream.class)
final class Target_FileInputStream {
    @Alias private FileDescriptor fd;

    @Native
    private void open0(String name) throws IOException {
        Descriptors.open(fd, name, Posix.O_RDONLY);
    }

    @Native
    private int read0() throws IOException {
        return Descriptors.read(fd);
    }

    @Native
    private int readBytes(byte[] bytes, int start, int count) throws IOException {
        return Descriptors.read(fd, bytes, start, count);
    }

    @Native
    private long length0() throws IOException {
        return Descriptors.size(fd);
    }

    @Native
    private long position0() throws IOException {
        return Descriptors.position(fd);
    }

    @Native
    private long skip0(long count) throws IOException {
        long start = Descriptors.position(fd);
        return Descriptors.seek(fd, count, Posix.SEEK_CUR) - start;
    }

    @Native
    private int available0() throws IOException {
        return Descriptors.available(fd);
    }

    /** Keeps the formatter out of an image that only reads. */
    @Redirect(value = "java.lang.String.format", in = "readAllBytes")
    static String tooLarge(String format, Object[] values) {
        String sizes = values[1] + " = " + values[2] + " - " + values[3];
        return "Required array size too large for " + values[0] + ": " + sizes;
    }

    @Native
    private boolean isRegularFile0(FileDescriptor file) {
        return new FileStatus(((Target_FileDescriptor) (Object) file).fd, null, 0).isRegular();
    }
}
