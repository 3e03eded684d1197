package java.lang;

import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.MappingFaults;

/** Waiting and notification (JLS 17.2), over the runtime's monitors. */
final class Monitors {
    private Monitors() {}

    @Effects(Effect.HIDDEN)
    static void notify(Object object, boolean all) {
        checkHeld(object);
        wake(object, all);
    }

    @Effects(Effect.HIDDEN)
    static void await(Object object, long milliseconds) throws InterruptedException {
        if (milliseconds < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        checkHeld(object);
        MappingFaults.check();
        Target_Thread thread = Threads.current();
        boolean isNotified = false;
        if (!thread.interrupted) {
            thread.beginWaiting(milliseconds != 0);
            isNotified = block(object, Threads.toNanoseconds(milliseconds));
            thread.threadStatus = Threads.RUNNABLE;
        }
        // An interrupt stays pending rather than swallow a notification.
        if (!isNotified && Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    /** Waits on a held monitor without looking at interrupts. It may return early. */
    static void awaitQuietly(Object object) {
        block(object, 0);
    }

    @Effects(Effect.HIDDEN)
    private static void checkHeld(Object object) {
        if (!isHeld(object)) {
            throw new IllegalMonitorStateException("current thread is not owner");
        }
    }

    @CFunction("aotc_monitor_is_held")
    static native boolean isHeld(Object object);

    @CFunction("aotc_monitor_notify")
    private static native void wake(Object object, boolean all);

    @CFunction("aotc_monitor_wait")
    private static native boolean block(Object object, long nanoseconds);
}
