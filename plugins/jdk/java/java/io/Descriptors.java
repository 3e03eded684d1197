package java.io;

import aotc.jdk.FileStatus;
import aotc.jdk.Memory;
import aotc.jdk.Posix;

/** The input and output that the file streams and {@link RandomAccessFile} have in common. */
public final class Descriptors {
    private static final int NEW_FILE_MODE = 0666;

    private Descriptors() {}

    static void open(FileDescriptor file, String path, int flags) throws FileNotFoundException {
        int result = Posix.open(Posix.AT_FDCWD, Posix.path(path), flags, NEW_FILE_MODE);
        if (result >= 0 && new FileStatus(result, null, 0).isDirectory()) {
            Posix.close(result);
            result = -Posix.EISDIR;
        }
        if (result < 0) {
            throw new FileNotFoundException(path + " (" + Posix.message(result) + ")");
        }
        file.set(result);
    }

    static int read(FileDescriptor file) throws IOException {
        byte[] one = new byte[1];
        return read(file, one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    static int read(FileDescriptor file, byte[] bytes, int start, int count) throws IOException {
        checkRange(bytes, start, count);
        if (count == 0) {
            return 0;
        }
        int result;
        do {
            result = Posix.read(number(file), bytes, Memory.arrayBase() + start, count);
        } while (result == -Posix.EINTR);
        return Posix.check(result) == 0 ? -1 : result;
    }

    static void write(FileDescriptor file, int value) throws IOException {
        write(file, new byte[] {(byte) value}, 0, 1);
    }

    static void write(FileDescriptor file, byte[] bytes, int start, int count) throws IOException {
        checkRange(bytes, start, count);
        for (int done = 0; done < count; ) {
            long offset = Memory.arrayBase() + start + done;
            int result = Posix.write(number(file), bytes, offset, count - done);
            if (result != -Posix.EINTR) {
                done += (int) Posix.check(result);
            }
        }
    }

    static long seek(FileDescriptor file, long offset, int whence) throws IOException {
        return Posix.check(Posix.seek(number(file), offset, whence));
    }

    static long position(FileDescriptor file) throws IOException {
        return seek(file, 0, Posix.SEEK_CUR);
    }

    static long size(FileDescriptor file) throws IOException {
        return FileStatus.sizeOf(number(file));
    }

    /** How many bytes can be read without blocking. */
    public static int available(FileDescriptor file) throws IOException {
        FileStatus status = FileStatus.of(number(file));
        if (!status.isRegular() && !status.isBlockDevice()) {
            int pending = Posix.pendingBytes(number(file));
            if (pending >= 0) {
                return pending;
            }
        }
        long position = position(file);
        return (int) Math.max(0, Math.min(size(file) - position, Integer.MAX_VALUE));
    }

    static int number(FileDescriptor file) throws IOException {
        int number = ((Target_FileDescriptor) (Object) file).fd;
        if (number == -1) {
            throw new IOException("Stream Closed");
        }
        return number;
    }

    private static void checkRange(byte[] bytes, int start, int count) {
        if (bytes == null) {
            throw new NullPointerException((String) null);
        }
        if (start < 0 || count < 0 || count > bytes.length - start) {
            throw new IndexOutOfBoundsException();
        }
    }
}
