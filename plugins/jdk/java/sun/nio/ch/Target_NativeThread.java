package sun.nio.ch;

import aotc.jdk.Posix;
import aotc.substitute.Native;
import aotc.substitute.Renamed;
import aotc.substitute.TargetClass;

/** Lets the closing of a channel end the calls that block on it. */
@TargetClass(NativeThread.class)
final class Target_NativeThread {
    @Native
    private static boolean supportPendingSignals0() {
        return false;
    }

    @Native
    @Renamed("current0")
    public static long current() {
        return Posix.currentThread();
    }

    @Native
    @Renamed("signal0")
    public static void signal(long thread) {
        Posix.interruptThread(thread);
    }
}
