package sun.nio.ch;

import static sun.nio.ch.IOUtil.fdVal;

import aotc.jdk.FileStatus;
import aotc.jdk.MappingFaults;
import aotc.jdk.Platform;
import aotc.jdk.Posix;
import aotc.jdk.Sockets;
import aotc.jdk.Unsupported;
import aotc.jdk.VolumeStatus;
import aotc.substitute.Native;
import aotc.substitute.Renamed;
import aotc.substitute.TargetClass;
import java.io.Descriptors;
import java.io.FileDescriptor;
import java.io.IOException;

/** The system calls of file channels. */
@TargetClass(FileDispatcherImpl.class)
@Renamed("sun.nio.ch.UnixFileDispatcherImpl")
final class Target_FileDispatcherImpl {
    @Native
    static int read0(FileDescriptor file, long address, int count) throws IOException {
        return (int) readStatus(Posix.read(fdVal(file), null, address, count));
    }

    @Native
    static int pread0(FileDescriptor file, long address, int count, long at) throws IOException {
        return (int) readStatus(Posix.readAt(fdVal(file), address, count, at));
    }

    @Native
    static long readv0(FileDescriptor file, long parts, int count) throws IOException {
        return readStatus(Posix.readVector(fdVal(file), parts, count));
    }

    @Native
    static int write0(FileDescriptor file, long address, int count) throws IOException {
        return (int) status(Posix.write(fdVal(file), null, address, count));
    }

    @Native
    static int pwrite0(FileDescriptor file, long address, int count, long at) throws IOException {
        return (int) status(Posix.writeAt(fdVal(file), address, count, at));
    }

    @Native
    static long writev0(FileDescriptor file, long parts, int count) throws IOException {
        return status(Posix.writeVector(fdVal(file), parts, count));
    }

    @Native
    static int force0(FileDescriptor file, boolean withMetadata) throws IOException {
        return (int) status(Posix.sync(fdVal(file), withMetadata));
    }

    /** A negative offset asks for the position. */
    @Native
    static long seek0(FileDescriptor file, long offset) throws IOException {
        int whence = offset < 0 ? Posix.SEEK_CUR : Posix.SEEK_SET;
        return status(Posix.seek(fdVal(file), Math.max(offset, 0), whence));
    }

    @Native
    static int truncate0(FileDescriptor file, long size) throws IOException {
        return (int) status(Posix.truncate(fdVal(file), size));
    }

    @Native
    static long size0(FileDescriptor file) throws IOException {
        return FileStatus.sizeOf(fdVal(file));
    }

    @Native
    static int lock0(FileDescriptor file, boolean wait, long start, long size, boolean shared)
            throws IOException {
        int type = shared ? Posix.F_RDLCK : Posix.F_WRLCK;
        int result = Posix.lock(fdVal(file), type, start, lockSize(size), wait);
        if (!wait && (result == -Posix.EAGAIN || result == -Posix.EACCES)) {
            return FileDispatcher.NO_LOCK;
        }
        return status(result) == IOStatus.INTERRUPTED
                ? FileDispatcher.INTERRUPTED
                : FileDispatcher.LOCKED;
    }

    @Native
    static void release0(FileDescriptor file, long start, long size) throws IOException {
        Posix.check(Posix.lock(fdVal(file), Posix.F_UNLCK, start, lockSize(size), false));
    }

    @Native
    static void close0(FileDescriptor file) throws IOException {
        closeIntFD(fdVal(file));
    }

    @Native
    static void closeIntFD(int descriptor) throws IOException {
        if (descriptor != -1) {
            Posix.check(Posix.close(descriptor));
        }
    }

    /** Makes the descriptor a socket whose peer has gone, so that calls on it return at once. */
    @Native
    static void preClose0(FileDescriptor file) throws IOException {
        int[] ends = new int[2];
        Posix.check(Sockets.socketPair(ends));
        Posix.close(ends[1]);
        int result = Posix.replace(fdVal(file), ends[0]);
        Posix.close(ends[0]);
        Posix.check(result);
    }

    @Native
    static void dup0(FileDescriptor replacement, FileDescriptor file) throws IOException {
        Posix.check(Posix.replace(fdVal(file), fdVal(replacement)));
    }

    @Native
    static long allocationGranularity0() {
        return Platform.pageSize();
    }

    @Native
    static long map0(FileDescriptor file, int mode, long position, long size, boolean isSync)
            throws IOException {
        if (isSync) {
            throw Unsupported.error("mapping non-volatile memory");
        }
        MappingFaults.expect();
        boolean isWritable = mode != Target_FileChannelImpl.MAP_RO;
        boolean isShared = mode != Target_FileChannelImpl.MAP_PV;
        long result = Posix.map(fdVal(file), position, size, isWritable, isShared);
        if (result == -Posix.ENOMEM) {
            throw new OutOfMemoryError("Map failed");
        }
        return Posix.check(result);
    }

    @Native
    static int unmap0(long address, long size) throws IOException {
        return (int) Posix.check(Posix.unmap(address, size));
    }

    @Native
    static int available0(FileDescriptor file) throws IOException {
        return Descriptors.available(file);
    }

    @Native
    static boolean isOther0(FileDescriptor file) throws IOException {
        FileStatus status = FileStatus.of(fdVal(file));
        return !status.isRegular() && !status.isDirectory();
    }

    @Native
    static boolean canTransferToFromOverlappedMap0() {
        return true;
    }

    /** Gives the alignment that direct input and output need. The file was opened for them. */
    @Native
    static int setDirect0(FileDescriptor file) throws IOException {
        VolumeStatus volume = new VolumeStatus(Posix.path("/proc/self/fd/" + fdVal(file)));
        Posix.check(volume.result);
        return (int) volume.blockSize;
    }

    private static long lockSize(long size) {
        return size == Long.MAX_VALUE ? 0 : size;
    }

    static long readStatus(long result) throws IOException {
        return result == 0 ? IOStatus.EOF : status(result);
    }

    static long status(long result) throws IOException {
        if (result == -Posix.EAGAIN) {
            return IOStatus.UNAVAILABLE;
        }
        return result == -Posix.EINTR ? IOStatus.INTERRUPTED : Posix.check(result);
    }
}
