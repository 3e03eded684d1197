package java.lang;

import aotc.jdk.CFunction;
import aotc.jdk.Intrinsic;
import aotc.jdk.MappingFaults;
import aotc.jdk.Unsupported;
import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.util.Objects;
import jdk.internal.misc.VM;

@TargetClass(Thread.class)
final class Target_Thread {
    @Alias volatile String name;
    @Alias int priority;
    @Alias boolean daemon;
    @Alias volatile boolean interrupted;
    @Alias ThreadGroup group;
    @Alias ClassLoader contextClassLoader;
    @Alias long stackSize;
    @Alias long tid;
    @Alias volatile int threadStatus;
    @Alias Object blockerLock;

    /** The runtime's handle, which is 0 unless the thread is alive. */
    @Alias
    @TargetElement(name = "eetop")
    volatile long handle;

    @Inject long waitedCount;

    /** For a thread that runs already, and so has no parent to take after. */
    @Inject
    Target_Thread(ThreadGroup group, String name, ClassLoader loader) {
        this.group = group;
        this.name = name;
        contextClassLoader = loader;
        priority = Thread.NORM_PRIORITY;
        blockerLock = new Object();
        tid = nextThreadID();
    }

    void beginWaiting(boolean isTimed) {
        waitedCount++;
        threadStatus = isTimed ? Threads.TIMED_WAITING : Threads.WAITING;
    }

    @Alias
    static native long nextThreadID();

    @Alias
    native void exit();

    @Alias
    native void dispatchUncaughtException(Throwable failure);

    @Native
    @Intrinsic("current_thread")
    static native Thread currentThread();

    @Native
    @TargetElement(name = "yield")
    static void giveWay() {
        MappingFaults.check();
        yieldProcessor();
    }

    @CFunction("aotc_thread_yield")
    private static native void yieldProcessor();

    @Native
    static void sleep(long milliseconds) throws InterruptedException {
        Threads.sleep(milliseconds);
    }

    @Native
    static boolean holdsLock(Object object) {
        return Monitors.isHeld(Objects.requireNonNull(object));
    }

    @Native
    boolean isAlive() {
        return handle != 0;
    }

    @Native
    void start0() {
        Threads.start(this);
    }

    @Native
    void interrupt0() {
        Threads.interrupt(this);
    }

    @Native
    @CFunction("aotc_thread_forget_wake")
    static native void clearInterruptEvent();

    @Substitute
    Thread.State getState() {
        return Threads.isBlocked(this) ? Thread.State.BLOCKED : VM.toThreadState(threadStatus);
    }

    /** As on java, priorities do not reach Linux's scheduler. */
    @Native
    void setPriority0(int priority) {}

    @Native
    void setNativeName(String name) {}

    @Native
    static Thread[] getThreads() {
        return Threads.all();
    }

    @Native
    static StackTraceElement[][] dumpThreads(Thread[] threads) {
        StackTraceElement[][] traces = new StackTraceElement[threads.length][];
        for (int index = 0; index < threads.length; index++) {
            Frames frames = Frames.of(threads[index]);
            traces[index] = frames.next() ? frames.remaining() : null;
        }
        return traces;
    }

    @Native
    void stop0(Object death) {
        if (currentThread() != (Object) this) {
            throw Unsupported.error("stopping another thread");
        }
        throw (ThreadDeath) death;
    }

    @Native
    void suspend0() {
        throw Unsupported.error("suspending a thread");
    }

    /** No thread is ever suspended. */
    @Native
    void resume0() {}
}
