package java.lang;

import aotc.jdk.Build;
import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Export;
import aotc.jdk.MappingFaults;
import aotc.jdk.Platform;
import java.util.Arrays;
import jdk.internal.loader.ClassLoaders;

/** The life of a Java thread, over the runtime's threads. */
public final class Threads {
    // Values of Thread.threadStatus, as JVMTI defines them.
    static final int RUNNABLE = 0x05;
    static final int WAITING = 0x91;
    static final int TIMED_WAITING = 0xa1;
    static final int TERMINATED = 0x02;

    /** Seventy years: longer waits are cut to it, so that a deadline cannot overflow. */
    private static final long LONGEST_WAIT = Long.MAX_VALUE / 4;

    private static final ThreadGroup MAIN_GROUP =
            new ThreadGroup((ThreadGroup) (Object) new Target_ThreadGroup(), "main");

    private static final Object LOCK = new Object();

    // Guarded by LOCK. The keepers are the live threads that keep the process from ending.
    private static int keeperCount;
    private static int liveCount;
    private static Target_Thread newest;
    private static int peakCount;
    private static long startedCount;

    private Threads() {}

    /** The platform thread that runs the caller. */
    static Target_Thread carrier() {
        Object thread = Thread.currentThread();
        if (Build.release() >= 21 && thread instanceof Target_VirtualThread virtual) {
            thread = virtual.carrierThread;
        }
        return (Target_Thread) thread;
    }

    public static boolean isVirtual(Object object) {
        return Build.release() >= 21 && object instanceof Target_VirtualThread;
    }

    public static ThreadGroup systemGroup() {
        return MAIN_GROUP.getParent();
    }

    /** Gives the process's first thread a new Thread object. */
    static Target_Thread adopt(String name) {
        return adopt(new Target_Thread(MAIN_GROUP, name, ClassLoaders.appClassLoader(), false));
    }

    private static Target_Thread adopt(Target_Thread thread) {
        thread.handle = currentHandle();
        thread.setStatus(RUNNABLE);
        setOwn(thread);
        count(thread, 1);
        return thread;
    }

    /** The same for one that native code has attached. The name and the group may be null. */
    @Export("aotc_java_attach_thread")
    static void attach(String name, ThreadGroup group, boolean isDaemon) {
        group = group != null ? group : MAIN_GROUP;
        Target_Thread thread = adopt(new Target_Thread(group, name, null, isDaemon));
        if (name == null) {
            thread.name = Target_Thread.nextName();
        }
    }

    /** Ends the current thread, which was attached. The exception may be null. */
    @Export("aotc_java_detach_thread")
    @Effects(Effect.HIDDEN)
    static void detach(Throwable uncaught) {
        if (uncaught != null) {
            reportOwn(uncaught);
        }
        finish(carrier());
    }

    @Export("aotc_java_report_uncaught")
    @Effects(Effect.HIDDEN)
    static void reportOwn(Throwable uncaught) {
        report(carrier(), uncaught);
    }

    /** The platform thread that runs the caller. */
    public static Thread currentCarrier() {
        return carrier().self();
    }

    /** The caller holds the thread's monitor, so the thread cannot finish before this returns. */
    @Effects(Effect.HIDDEN)
    static void start(Target_Thread thread) {
        count(thread, 1);
        thread.setStatus(RUNNABLE);
        long handle = spawn(thread, thread.requestedStackSize());
        if (handle == 0) {
            thread.setStatus(0);
            count(thread, -1);
            throw new OutOfMemoryError(
                    "unable to create native thread: possibly out of memory or process/resource"
                            + " limits reached");
        }
        thread.handle = handle;
    }

    @Export("aotc_java_run_thread")
    @Effects(Effect.HIDDEN)
    static void run(Thread self) {
        Target_Thread thread = (Target_Thread) (Object) self;
        thread.handle = currentHandle();
        try {
            self.run();
            MappingFaults.check();
        } catch (Throwable failure) {
            report(thread, failure);
        }
        finish(thread);
    }

    /** Hands an uncaught exception to its handler. Never throws. */
    @Effects({Effect.HIDDEN, Effect.COLD})
    static void report(Target_Thread thread, Throwable failure) {
        try {
            try {
                thread.dispatchUncaughtException(failure);
            } catch (Throwable second) {
                String kind = second.getClass().getName();
                System.err.println(
                        "\nException: " + kind + " thrown from the UncaughtExceptionHandler in"
                                + " thread \"" + thread.name + "\"");
            }
        } catch (Throwable third) {
            // Not even the standard error stream works.
        }
    }

    /** Never throws. */
    @Effects(Effect.HIDDEN)
    static void finish(Target_Thread thread) {
        try {
            thread.exit();
        } catch (Throwable failure) {
            // As on HotSpot, a thread ends even when it cannot clean up.
        }
        synchronized (thread) {
            thread.setStatus(TERMINATED);
            thread.handle = 0;
            thread.notifyAll();
        }
        count(thread, -1);
    }

    /** Starts one of the threads that a JVM has from the start. */
    public static void startSystemDaemon(String name, Runnable task) {
        Thread thread = new Thread(systemGroup(), task, name, 0, false);
        thread.setContextClassLoader(null);
        thread.setDaemon(true);
        thread.start();
    }

    /** Waits until only daemons are left. */
    static void awaitOthers() {
        synchronized (LOCK) {
            while (keeperCount > 0) {
                Monitors.awaitQuietly(LOCK);
            }
        }
    }

    private static void count(Target_Thread thread, int change) {
        synchronized (LOCK) {
            if (change > 0) {
                link(thread);
            } else {
                unlink(thread);
            }
            liveCount += change;
            peakCount = Math.max(peakCount, liveCount);
            startedCount += Math.max(change, 0);
            keeperCount += thread.self().isDaemon() ? 0 : change;
            if (keeperCount == 0) {
                LOCK.notifyAll();
            }
        }
    }

    private static void link(Target_Thread thread) {
        thread.older = newest;
        if (newest != null) {
            newest.newer = thread;
        }
        newest = thread;
    }

    private static void unlink(Target_Thread thread) {
        if (thread.older != null) {
            thread.older.newer = thread.newer;
        }
        if (thread.newer != null) {
            thread.newer.older = thread.older;
        } else {
            newest = thread.older;
        }
        thread.older = thread.newer = null;
    }

    /** How many threads have ever been started. */
    public static long startedCount() {
        synchronized (LOCK) {
            return startedCount;
        }
    }

    /** The most that were alive at once. */
    public static int peakCount() {
        synchronized (LOCK) {
            return peakCount;
        }
    }

    public static void resetPeakCount() {
        synchronized (LOCK) {
            peakCount = liveCount;
        }
    }

    /** The platform threads that are alive, the oldest first. */
    public static Thread[] all() {
        synchronized (LOCK) {
            Thread[] threads = new Thread[liveCount];
            int first = liveCount;
            for (Target_Thread thread = newest; thread != null; thread = thread.older) {
                if (thread.handle != 0) {
                    threads[--first] = thread.self();
                }
            }
            return Arrays.copyOfRange(threads, first, liveCount);
        }
    }

    static long toNanoseconds(long milliseconds) {
        return Math.min(milliseconds, LONGEST_WAIT / 1_000_000) * 1_000_000;
    }

    @Effects(Effect.HIDDEN)
    static void sleep(long nanoseconds) throws InterruptedException {
        Target_Thread thread = carrier();
        MappingFaults.check();
        long left = Math.min(nanoseconds, LONGEST_WAIT);
        long deadline = Platform.steadyTime() + left;
        thread.beginWaiting(true);
        for (; left > 0 && !thread.interrupted; left = deadline - Platform.steadyTime()) {
            pause(left);
        }
        thread.setStatus(RUNNABLE);
        if (Thread.interrupted()) {
            throw new InterruptedException("sleep interrupted");
        } else if (nanoseconds == 0) {
            Thread.yield();
        }
    }

    /** As Unsafe.park: until a time in milliseconds, or for nanoseconds unless they are 0. */
    @Effects(Effect.HIDDEN)
    public static void park(boolean isAbsolute, long time) {
        long nanoseconds = Math.min(time, LONGEST_WAIT);
        if (isAbsolute) {
            long now = System.currentTimeMillis();
            nanoseconds = time > now ? toNanoseconds(time - now) : -1;
        }
        Target_Thread thread = carrier();
        if (nanoseconds < 0 || thread.interrupted) {
            // The permit is used up all the same.
            nanoseconds = 1;
        }
        thread.beginWaiting(nanoseconds != 0);
        takePermit(nanoseconds);
        thread.setStatus(RUNNABLE);
    }

    /** As Unsafe.unpark. */
    public static void unpark(Thread thread) {
        long handle = thread == null ? 0 : ((Target_Thread) (Object) thread).handle;
        if (handle != 0) {
            givePermit(handle);
        }
    }

    static void interrupt(Target_Thread thread) {
        long handle = thread.handle;
        if (handle != 0) {
            wake(handle);
            givePermit(handle);
        }
    }

    static boolean isBlocked(Target_Thread thread) {
        long handle = thread.handle;
        return handle != 0 && awaitsMonitor(handle);
    }

    @CFunction("aotc_thread_handle")
    @Effects(Effect.LEAF)
    static native long currentHandle();

    @CFunction("aotc_thread_set_object")
    private static native void setOwn(Target_Thread thread);

    @CFunction("aotc_thread_set_current")
    @Effects(Effect.LEAF)
    static native void setCurrent(Thread thread);

    @CFunction("aotc_thread_start")
    private static native long spawn(Target_Thread thread, long stackSize);

    @CFunction("aotc_thread_sleep")
    private static native void pause(long nanoseconds);

    @CFunction("aotc_thread_park")
    private static native void takePermit(long nanoseconds);

    @CFunction("aotc_thread_unpark")
    private static native void givePermit(long handle);

    @CFunction("aotc_thread_wake")
    private static native void wake(long handle);

    @CFunction("aotc_thread_is_blocked")
    private static native boolean awaitsMonitor(long handle);
}
