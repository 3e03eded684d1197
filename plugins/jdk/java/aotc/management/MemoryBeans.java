package aotc.management;

import aotc.jdk.CFunction;
import aotc.jdk.Heap;
import java.lang.management.MemoryManagerMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;

/** The heap is one pool without thresholds, and each kind of collection is one manager of it. */
final class MemoryBeans {
    static final String YOUNG = "Young";

    static final MemoryPoolMXBean[] POOLS = {
        (MemoryPoolMXBean) (Object) new Target_MemoryPoolImpl("Heap", true, -1, -1)
    };

    static final MemoryManagerMXBean[] MANAGERS = {
        (MemoryManagerMXBean) (Object) new Target_GarbageCollectorExtImpl(YOUNG),
        (MemoryManagerMXBean) (Object) new Target_GarbageCollectorExtImpl("Full")
    };

    private MemoryBeans() {}

    static MemoryUsage heapUsage(long used) {
        long limit = Heap.limit();
        long committed = Math.min(Math.max(Heap.committed(), used), limit);
        return new MemoryUsage(Heap.initialSize(), Math.min(used, committed), committed, limit);
    }

    @CFunction("aotc_management_logs_collections")
    static native boolean logsCollections();

    @CFunction("aotc_management_log_collections")
    static native void logCollections(boolean isOn);
}
