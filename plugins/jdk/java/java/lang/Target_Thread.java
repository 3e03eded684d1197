package java.lang;

import aotc.jdk.Build;
import aotc.jdk.CFunction;
import aotc.jdk.Intrinsic;
import aotc.jdk.MappingFaults;
import aotc.jdk.Unsupported;
import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Inject;
import aotc.substitute.Native;
import aotc.substitute.Renamed;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.util.Objects;
import jdk.internal.misc.VM;

@TargetClass(Thread.class)
final class Target_Thread {
    @Alias volatile String name;
    @Alias volatile boolean interrupted;
    @Alias ClassLoader contextClassLoader;
    @Alias long tid;

    @Alias
    @Renamed("interruptLock")
    Object blockerLock;

    // JDK 21 moved these to a holder, which virtual threads lack.
    @Alias @Before(21) private int priority;
    @Alias @Before(21) private ThreadGroup group;
    @Alias @Before(21) private boolean daemon;
    @Alias @Before(21) private long stackSize;
    @Alias @Before(21) private volatile int threadStatus;
    @Alias @Since(21) private Target_Thread_FieldHolder holder;

    @Alias @Since(21) private Object scopedValueBindings;

    /** That of whatever runs on this platform thread. */
    @Inject @Since(21) private Object[] cacheOfScopedValues;

    /** The runtime's handle, which is 0 unless it is a platform thread and alive. */
    @Alias
    @TargetElement(name = "eetop")
    volatile long handle;

    @Inject long waitedCount;

    /** Its neighbours in the list of {@link Threads}. */
    @Inject Target_Thread older, newer;

    /** For a thread that runs already, and so has no parent to take after. */
    @Inject
    Target_Thread(ThreadGroup group, String name, ClassLoader loader, boolean isDaemon) {
        this.name = name != null ? name : "";
        contextClassLoader = loader;
        blockerLock = new Object();
        if (Build.release() < 21) {
            this.group = group;
            priority = Thread.NORM_PRIORITY;
            daemon = isDaemon;
            tid = nextThreadID();
            ((Target_ThreadGroup) (Object) group).addUnstarted();
            ((Target_ThreadGroup) (Object) group).add(this);
        } else {
            holder = new Target_Thread_FieldHolder(group, null, 0, Thread.NORM_PRIORITY, isDaemon);
            scopedValueBindings = Thread.class;
            tid = Target_Thread_ThreadIdentifiers.next();
        }
    }

    Thread self() {
        return (Thread) (Object) this;
    }

    int status() {
        return Build.release() < 21 ? threadStatus : holder.threadStatus;
    }

    void setStatus(int status) {
        if (Build.release() < 21) {
            threadStatus = status;
        } else {
            holder.threadStatus = status;
        }
    }

    long requestedStackSize() {
        return Build.release() < 21 ? stackSize : holder.stackSize;
    }

    void beginWaiting(boolean isTimed) {
        waitedCount++;
        setStatus(isTimed ? Threads.TIMED_WAITING : Threads.WAITING);
    }

    @Alias
    @Before(21)
    static native long nextThreadID();

    /** For a thread that is given none. */
    static String nextName() {
        return Build.release() < 21 ? "Thread-" + nextThreadNum() : genThreadName();
    }

    @Alias
    @Before(21)
    private static native int nextThreadNum();

    @Alias
    @Since(21)
    private static native String genThreadName();

    @Alias
    native void exit();

    @Alias
    native void dispatchUncaughtException(Throwable failure);

    @Native
    @Intrinsic("current_thread")
    static native Thread currentThread();

    @Native
    static Thread currentCarrierThread() {
        return Threads.carrier().self();
    }

    @Native
    void setCurrentThread(Thread thread) {
        Threads.setCurrent(thread);
    }

    @Native
    @TargetElement(name = "yield")
    @Renamed("yield0")
    static void giveWay() {
        MappingFaults.check();
        yieldProcessor();
    }

    @CFunction("aotc_thread_yield")
    private static native void yieldProcessor();

    @Native
    static void sleep(long milliseconds) throws InterruptedException {
        if (milliseconds < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        Threads.sleep(Threads.toNanoseconds(milliseconds));
    }

    @Native
    @Renamed("sleepNanos0")
    static void sleep0(long nanoseconds) throws InterruptedException {
        Threads.sleep(nanoseconds);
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
    @Renamed("threadState")
    Thread.State getState() {
        return Threads.isBlocked(this) ? Thread.State.BLOCKED : VM.toThreadState(status());
    }

    /** Every program asks, and few need Thread.State. */
    @Since(21)
    @Substitute
    boolean isTerminated() {
        return status() == Threads.TERMINATED;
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
            traces[index] = Frames.of(threads[index]).traceOrNull();
        }
        return traces;
    }

    @Native
    Object getStackTrace0() {
        return Frames.of(self()).traceOrNull();
    }

    @Native
    static Object[] scopedValueCache() {
        return Threads.carrier().cacheOfScopedValues;
    }

    @Native
    static void setScopedValueCache(Object[] cache) {
        Threads.carrier().cacheOfScopedValues = cache;
    }

    // HotSpot forgets a thread's bindings when its stack overflows, and finds them again in the
    // frames. Here they stay in the thread.

    @Native
    static Object findScopedValueBindings() {
        return null;
    }

    @Native
    static void ensureMaterializedForStackWalk(Object bindings) {}

    @SuppressWarnings("removal")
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
