package sun.nio.fs;

import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import sun.nio.ch.IOStatus;

/** Declines the short cuts of a copy, so that the JDK takes it through a buffer. */
@TargetClass(LinuxNativeDispatcher.class)
final class Target_LinuxNativeDispatcher {
    @Native
    static int posix_fadvise(int descriptor, long start, long size, int advice) {
        return 0;
    }

    @Native
    static int directCopy0(int to, int from, long cancelFlag) {
        return IOStatus.UNSUPPORTED;
    }
}
