package sun.nio.ch;

import aotc.jdk.Posix;
import aotc.jdk.Redirect;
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
    @Alias static int MAP_RO;
    @Alias static int MAP_PV;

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
        return Target_FileDispatcherImpl.map0(fd, mode, position, size, isSync);
    }

    @Native
    private static int unmap0(long address, long size) throws IOException {
        return Target_FileDispatcherImpl.unmap0(address, size);
    }

    @Native
    private long transferTo0(FileDescriptor from, long position, long count, FileDescriptor to)
            throws IOException {
        return Target_LinuxFileDispatcher.transferTo0(from, position, count, to, false);
    }

    @Native
    private static int maxDirectTransferSize0() {
        return Integer.MAX_VALUE;
    }
}
