package sun.nio.ch;

import aotc.jdk.Posix;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.FileDescriptor;
import java.io.IOException;

/** Linux's own transfers. The rest of the class's work is {@link Target_FileDispatcherImpl}. */
@TargetClass(FileDispatcherImpl.class)
final class Target_LinuxFileDispatcher {
    @Native
    static long transferTo0(
            FileDescriptor from, long position, long count, FileDescriptor to, boolean appends)
            throws IOException {
        if (appends) {
            return IOStatus.UNSUPPORTED_CASE;
        }
        long result = Posix.transfer(IOUtil.fdVal(from), position, count, IOUtil.fdVal(to));
        return switch ((int) Math.min(result, 0)) {
            case -Posix.EAGAIN -> IOStatus.UNAVAILABLE;
            case -Posix.EINTR -> IOStatus.INTERRUPTED;
            case -Posix.EINVAL -> IOStatus.UNSUPPORTED_CASE;
            default -> Posix.check(result);
        };
    }

    /** The JDK then maps the source, or reads it. */
    @Native
    static long transferFrom0(
            FileDescriptor from, FileDescriptor to, long position, long count, boolean appends) {
        return IOStatus.UNSUPPORTED;
    }
}
