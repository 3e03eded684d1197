package java.lang;

import aotc.jdk.CFunction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.Owners;

/** What a thread is doing with locks at one moment, for the management beans. */
public final class ThreadSnapshot {
    /** The value of Thread.threadStatus, as JVMTI defines it. */
    private static final int BLOCKED = 0x401;

    public final Thread thread;
    public final int status;

    /** What it waits to enter, waits on or is parked for, or null. */
    public final Object awaited;

    public final boolean isParked;
    public final List<Object> monitors = new ArrayList<>();

    private ThreadSnapshot(Thread thread, Object entering, Object waitingOn) {
        this.thread = thread;
        int own = ((Target_Thread) (Object) thread).status();
        status = entering != null ? BLOCKED : own;
        isParked = entering == null && waitingOn == null && own != Threads.RUNNABLE;
        Object monitor = entering != null ? entering : waitingOn;
        awaited = isParked ? LockSupport.getBlocker(thread) : monitor;
    }

    /** One for each live thread. */
    public static List<ThreadSnapshot> takeAll() {
        Object[] found = new Object[0];
        int count;
        while ((count = describeMonitors(found)) > found.length) {
            found = new Object[2 * count];
        }
        List<ThreadSnapshot> snapshots = new ArrayList<>();
        for (int next = 0; next < count; next++) {
            Thread thread = (Thread) found[next];
            ThreadSnapshot snapshot = new ThreadSnapshot(thread, found[next + 1], found[next + 2]);
            for (next += 3; found[next] != null; next++) {
                snapshot.monitors.add(found[next]);
            }
            if (thread.isAlive()) {
                snapshots.add(snapshot);
            }
        }
        Collections.reverse(snapshots);
        return snapshots;
    }

    /** The thread among these that holds what this one awaits, or null. */
    public ThreadSnapshot ownerAmong(List<ThreadSnapshot> all) {
        Thread owner = isParked ? Owners.of(awaited) : null;
        for (ThreadSnapshot other : all) {
            if (isParked ? other.thread == owner : other.holds(awaited)) {
                return other;
            }
        }
        return null;
    }

    private boolean holds(Object monitor) {
        for (Object held : monitors) {
            if (held == monitor) {
                return true;
            }
        }
        return false;
    }

    /** Whether only the owner can let it go on. */
    public boolean isStuck() {
        return status == BLOCKED || isParked;
    }

    /** The time that a thread has had a CPU, in nanoseconds, or -1 unless it is alive. */
    public static long processorTime(Thread thread, boolean isUserOnly) {
        long handle = ((Target_Thread) (Object) thread).handle;
        return handle == 0 ? -1 : readClock(handle, isUserOnly);
    }

    /** How many bytes a thread has allocated, or -1 unless it is alive. */
    public static long allocatedBytes(Thread thread) {
        long handle = ((Target_Thread) (Object) thread).handle;
        return handle == 0 ? -1 : readAllocated(handle);
    }

    /** How often it has had to wait for a monitor. */
    public long blockedCount() {
        long handle = ((Target_Thread) (Object) thread).handle;
        return handle == 0 ? 0 : readBlockedCount(handle);
    }

    /** How often it has waited, slept or parked. */
    public long waitedCount() {
        return ((Target_Thread) (Object) thread).waitedCount;
    }

    @CFunction("aotc_management_monitors")
    private static native int describeMonitors(Object[] found);

    @CFunction("aotc_management_thread_time")
    private static native long readClock(long handle, boolean isUserOnly);

    @CFunction("aotc_management_thread_allocated")
    private static native long readAllocated(long handle);

    @CFunction("aotc_management_thread_blocked_count")
    private static native long readBlockedCount(long handle);
}
