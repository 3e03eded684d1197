package java.lang;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Platform;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Inject;
import aotc.substitute.Native;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Does what HotSpot does to a virtual thread's state, when that waits for or on a monitor. */
@TargetClass(className = "java.lang.VirtualThread")
@Since(21)
final class Target_VirtualThread {
    @Alias volatile Thread carrierThread;
    @Alias private volatile int state;

    @Alias @Since(25) private static int RUNNING;
    @Alias @Since(25) private static int BLOCKING;
    @Alias @Since(25) private static int BLOCKED;
    @Alias @Since(25) private static int WAITING;
    @Alias @Since(25) private static int WAIT;
    @Alias @Since(25) private static int TIMED_WAITING;
    @Alias @Since(25) private static int TIMED_WAIT;

    @Alias @Since(25) private volatile boolean notified;

    /** In milliseconds, during a wait. */
    @Alias @Since(25) private long timeout;

    /** What it goes back to, or 0. It may block on its way into a park. */
    @Inject @Since(25) private byte stateBeforeBlocking;

    @Before(25)
    @Redirect("java.lang.VirtualThread.TRACE_PINNING_MODE")
    static final int NO_TRACING = 0;

    static Target_VirtualThread of(Thread thread) {
        return (Target_VirtualThread) (Object) thread;
    }

    /** This step comes where a failure still reaches the caller of start. */
    @Redirect(value = "java.lang.Thread.inheritScopedValueBindings", in = "start")
    static void prepareToStart(Target_VirtualThread thread, Target_ThreadContainer container) {
        thread.inheritScopedValueBindings(container);
        Continuations.reserve();
    }

    @Alias
    private native void inheritScopedValueBindings(Target_ThreadContainer container);

    // Monitors, from JDK 25 on

    /** On the carrier, when the thread has left it to wait for a monitor. */
    void beginBlocking() {
        stateBeforeBlocking = (byte) state;
        state = BLOCKING;
    }

    void endBlocking() {
        if (stateBeforeBlocking != 0) {
            state = stateBeforeBlocking;
            stateBeforeBlocking = 0;
        }
    }

    /** Object.wait, without a time limit for 0. Returns whether it was notified. */
    @Inject
    @Since(25)
    @Effects(Effect.HIDDEN)
    boolean awaitUnmounted(Object monitor, long nanoseconds) {
        Thread self = (Thread) (Object) this;
        if (self.isInterrupted()) {
            return false;
        }
        long deadline = Platform.steadyTime() + nanoseconds;
        long waiter = Monitors.beginWait(monitor);
        boolean isNotified;
        try {
            for (long left = nanoseconds; ; left = deadline - Platform.steadyTime()) {
                notified = false;
                if (Monitors.wasNotified(waiter) || self.isInterrupted() || (nanoseconds != 0 && left <= 0)) {
                    break;
                }
                timeout = (left + 999_999) / 1_000_000;
                state = nanoseconds == 0 ? WAITING : TIMED_WAITING;
                yieldContinuation();
            }
        } finally {
            state = RUNNING;
            isNotified = Monitors.endWait(monitor, waiter);
        }
        return isNotified;
    }

    /** The runtime names those whose monitor was notified or released. Too often does no harm. */
    @Since(25)
    @Substitute
    private static void unblockVirtualThreads() {
        while (true) {
            Target_VirtualThread thread = Continuations.takeUnblocked();
            thread.notified = true;
            int now = thread.state;
            if (now == WAIT || now == TIMED_WAIT) {
                thread.compareAndSetState(now, BLOCKED);
            }
            thread.unblock();
        }
    }

    @Alias
    private native boolean yieldContinuation();

    @Alias
    private native boolean compareAndSetState(int expected, int next);

    @Alias
    @Since(25)
    private native void unblock();

    // There is no debugger's agent or flight recorder to tell.

    @Native
    private void notifyJvmtiStart() {}

    @Native
    private void notifyJvmtiEnd() {}

    @Native
    private void notifyJvmtiMount(boolean hides) {}

    @Native
    private void notifyJvmtiUnmount(boolean hides) {}

    @Native
    private void notifyJvmtiHideFrames(boolean hides) {}

    @Native
    private static void notifyJvmtiDisableSuspend(boolean enters) {}

    @Native
    private static void postPinnedEvent(String operation) {}
}
