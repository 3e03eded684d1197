package sun.nio.ch;

import aotc.jdk.MappingFaults;
import aotc.jdk.Posix;
import aotc.jdk.Redirect;
import aotc.jdk.Unsupported;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.FileDescriptor;
import java.io.IOException;
import jdk.internal.access.JavaIOFileDescriptorAccess;
import jdk.internal.misc.Unsafe;

/** The natives of file channels. */
@TargetClass(FileChannelImpl.class)
final class Target_FileChannelImpl {
    @Alias private static int MAP_RO;
    @Alias private static int MAP_PV;

    @Alias private FileDescriptor fd;

    @Redirect("jdk.internal.access.JavaIOFileDescriptorAccess.getAppend")
    static boolean isAppending(JavaIOFileDescriptorAccess unused, FileDescriptor file) {
        return Posix.isAppending(IOUtil.fdVal(file));
    }

    /** Gives the granularity of mappings. */
    @Native
    private static long initIDs() {
        return Unsafe.getUnsafe().pageSize();
    }

    @Native
    private long map0(int mode, long position, long size, boolean isSync) throws IOException {
        if (isSync) {
            throw Unsupported.error("mapping non-volatile memory");
        }
        MappingFaults.expect();
        long result = Posix.map(IOUtil.fdVal(fd), position, size, mode != MAP_RO, mode != MAP_PV);
        if (result == -Posix.ENOMEM) {
            throw new OutOfMemoryError("Map failed");
        }
        return Posix.check(result);
    }

    @Native
    private static int unmap0(long address, long size) throws IOException {
        return (int) Posix.check(Posix.unmap(address, size));
    }

    @Native
    private long transferTo0(FileDescriptor from, long position, long count, FileDescriptor to)
            throws IOException {
        long result = Posix.transfer(IOUtil.fdVal(from), position, count, IOUtil.fdVal(to));
        return switch ((int) Math.min(result, 0)) {
            case -Posix.EAGAIN -> IOStatus.UNAVAILABLE;
            case -Posix.EINTR -> IOStatus.INTERRUPTED;
            case -Posix.EINVAL -> IOStatus.UNSUPPORTED_CASE;
            default -> Posix.check(result);
        };
    }

    @Native
    private static int maxDirectTransferSize0() {
        return Integer.MAX_VALUE;
    }
}
