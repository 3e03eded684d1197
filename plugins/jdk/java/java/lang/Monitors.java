package java.lang;

import aotc.jdk.Build;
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
        long nanoseconds = Threads.toNanoseconds(milliseconds);
        Thread current = Thread.currentThread();
        boolean isNotified;
        if (Build.release() >= 25
                && (Object) current instanceof Target_VirtualThread virtual
                && Continuations.canUnmount()) {
            isNotified = virtual.awaitUnmounted(object, nanoseconds);
        } else {
            isNotified = awaitOnCarrier(object, nanoseconds);
        }
        // An interrupt stays pending rather than swallow a notification.
        if (!isNotified && Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    @Effects(Effect.HIDDEN)
    private static boolean awaitOnCarrier(Object object, long nanoseconds) {
        Target_Thread thread = Threads.carrier();
        if (thread.interrupted) {
            return false;
        }
        thread.beginWaiting(nanoseconds != 0);
        boolean isNotified = block(object, nanoseconds);
        thread.setStatus(Threads.RUNNABLE);
        return isNotified;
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

    // The same in steps, for a virtual thread that unmounts in between.

    @CFunction("aotc_monitor_begin_wait")
    static native long beginWait(Object object);

    @CFunction("aotc_monitor_was_notified")
    @Effects(Effect.LEAF)
    static native boolean wasNotified(long waiter);

    @CFunction("aotc_monitor_end_wait")
    static native boolean endWait(Object object, long waiter);
}
