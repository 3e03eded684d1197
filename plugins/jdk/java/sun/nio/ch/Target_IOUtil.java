package sun.nio.ch;

import aotc.jdk.Events;
import aotc.jdk.Memory;
import aotc.jdk.Posix;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.FileDescriptor;
import java.io.IOException;
import jdk.internal.access.SharedSecrets;

/** The natives that all channels share. */
@TargetClass(IOUtil.class)
final class Target_IOUtil {
    @Native
    public static int fdVal(FileDescriptor file) {
        return SharedSecrets.getJavaIOFileDescriptorAccess().get(file);
    }

    @Native
    static void setfdVal(FileDescriptor file, int number) {
        SharedSecrets.getJavaIOFileDescriptorAccess().set(file, number);
    }

    @Native
    static int fdLimit() {
        return Posix.descriptorLimit();
    }

    /** Linux's limit on the parts of one read or write. */
    @Native
    static int iovMax() {
        return 1024;
    }

    @Native
    public static void configureBlocking(FileDescriptor file, boolean blocks) throws IOException {
        Posix.check(Events.setBlocking(fdVal(file), blocks));
    }

    /** Gives the end to read in the high half, and the end to write in the low one. */
    @Native
    static long makePipe(boolean blocks) throws IOException {
        int[] ends = new int[2];
        Posix.check(Events.pipe(ends));
        for (int end : ends) {
            Posix.check(Events.setBlocking(end, blocks));
        }
        return (long) ends[0] << Integer.SIZE | ends[1];
    }

    @Native
    static int write1(int descriptor, byte value) throws IOException {
        int result = Posix.write(descriptor, new byte[] {value}, Memory.arrayBase(), 1);
        return (int) Target_FileDispatcherImpl.status(result);
    }

    @Native
    static int drain1(int descriptor) throws IOException {
        int result = Posix.read(descriptor, new byte[1], Memory.arrayBase(), 1);
        return result == -Posix.EAGAIN ? 0 : (int) Target_FileDispatcherImpl.status(result);
    }

    /** Reads all that a descriptor holds, and tells whether there was any. */
    @Native
    static boolean drain(int descriptor) throws IOException {
        byte[] room = new byte[2 * Long.BYTES];
        for (boolean hadAny = false; ; hadAny = true) {
            int result = Posix.read(descriptor, room, Memory.arrayBase(), room.length);
            if (Target_FileDispatcherImpl.status(result) < room.length) {
                return hadAny || result > 0;
            }
        }
    }

    @Native
    static long writevMax() {
        return Integer.MAX_VALUE;
    }
}
