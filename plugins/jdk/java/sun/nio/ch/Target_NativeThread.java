package sun.nio.ch;

import aotc.jdk.Posix;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Lets the closing of a channel end the calls that block on it. */
@TargetClass(NativeThread.class)
final class Target_NativeThread {
    @Substitute
    private static boolean supportPendingSignals0() {
        return false;
    }

    @Substitute
    public static long current() {
        return Posix.currentThread();
    }

    @Substitute
    public static void signal(long thread) {
        Posix.interruptThread(thread);
    }
}
