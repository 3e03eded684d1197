package aotc.management;

import aotc.jdk.Heap;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.lang.management.ThreadInfo;
import java.util.Arrays;
import java.util.function.ToLongFunction;

@TargetClass(className = "sun.management.ThreadImpl")
@SuppressWarnings("deprecation")
final class Target_ThreadImpl {
    /** Id 0 is the current thread. One that is not alive gives -1. */
    private static long measure(long id, ToLongFunction<Thread> meter) {
        if (id == 0) {
            return meter.applyAsLong(Thread.currentThread());
        }
        for (Thread thread : Threads.all()) {
            if (thread.getId() == id) {
                return meter.applyAsLong(thread);
            }
        }
        return -1;
    }

    @Native
    private static Thread[] getThreads() {
        return Threads.all();
    }

    @Native
    private static void getThreadInfo1(long[] ids, int depth, ThreadInfo[] infos) {
        System.arraycopy(ThreadReports.describe(ids, depth, false, false), 0, infos, 0, ids.length);
    }

    @Native
    private static ThreadInfo[] dumpThreads0(
            long[] ids, boolean monitors, boolean synchronizers, int depth) {
        return ThreadReports.describe(ids, depth, monitors, synchronizers);
    }

    @Native
    private static Thread[] findMonitorDeadlockedThreads0() {
        return ThreadReports.deadlocked(false);
    }

    @Native
    private static Thread[] findDeadlockedThreads0() {
        return ThreadReports.deadlocked(true);
    }

    @Native
    private static long getThreadTotalCpuTime0(long id) {
        return measure(id, thread -> ThreadSnapshot.processorTime(thread, false));
    }

    @Native
    private static void getThreadTotalCpuTime1(long[] ids, long[] times) {
        Arrays.setAll(times, index -> getThreadTotalCpuTime0(ids[index]));
    }

    @Native
    private static long getThreadUserCpuTime0(long id) {
        return measure(id, thread -> ThreadSnapshot.processorTime(thread, true));
    }

    @Native
    private static void getThreadUserCpuTime1(long[] ids, long[] times) {
        Arrays.setAll(times, index -> getThreadUserCpuTime0(ids[index]));
    }

    @Native
    private static long getThreadAllocatedMemory0(long id) {
        return measure(id, ThreadSnapshot::allocatedBytes);
    }

    @Native
    private static void getThreadAllocatedMemory1(long[] ids, long[] sizes) {
        Arrays.setAll(sizes, index -> getThreadAllocatedMemory0(ids[index]));
    }

    @Native
    private static long getTotalThreadAllocatedMemory() {
        return Figure.RECLAIMED.read() + Heap.used();
    }

    // The runtime always measures, and the bean itself remembers whether it should answer.

    @Native
    private static void setThreadCpuTimeEnabled0(boolean isEnabled) {}

    @Native
    private static void setThreadAllocatedMemoryEnabled0(boolean isEnabled) {}

    @Native
    private static void resetPeakThreadCount0() {
        Threads.resetPeakCount();
    }
}
