package java.nio;

import aotc.jdk.MappingFaults;
import aotc.jdk.Posix;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.FileDescriptor;
import java.io.IOException;

/** The natives of mapped buffers. */
@TargetClass(MappedMemoryUtils.class)
final class Target_MappedMemoryUtils {
    @Native
    private static boolean isLoaded0(long address, long size, long pageCount) throws IOException {
        byte[] pages = new byte[Math.toIntExact(pageCount)];
        Posix.check(Posix.residentPages(address, size, pages));
        for (byte page : pages) {
            if ((page & 1) == 0) {
                return false;
            }
        }
        return true;
    }

    @Native
    private static void load0(long address, long size) throws IOException {
        Posix.check(Posix.advise(address, size, true));
    }

    @Native
    private static void unload0(long address, long size) throws IOException {
        Posix.check(Posix.advise(address, size, false));
    }

    @Native
    private static void force0(FileDescriptor file, long address, long size) throws IOException {
        MappingFaults.check();
        Posix.check(Posix.syncMapping(address, size));
    }
}
