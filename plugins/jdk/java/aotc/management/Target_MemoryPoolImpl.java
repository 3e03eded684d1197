package aotc.management;

import aotc.jdk.Heap;
import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.management.MemoryManagerMXBean;
import java.lang.management.MemoryUsage;

@TargetClass(className = "sun.management.MemoryPoolImpl")
final class Target_MemoryPoolImpl {
    @Alias
    Target_MemoryPoolImpl(String name, boolean isHeap, long threshold, long collectionThreshold) {}

    @Substitute
    private MemoryUsage getUsage0() {
        return MemoryBeans.heapUsage(Heap.used());
    }

    @Substitute
    private MemoryUsage getPeakUsage0() {
        return MemoryBeans.heapUsage(Math.max(Heap.used(), Figure.PEAK_USED.read()));
    }

    @Substitute
    private MemoryUsage getCollectionUsage0() {
        return MemoryBeans.heapUsage(Figure.USED_AFTER_COLLECTION.read());
    }

    @Substitute
    private void resetPeakUsage0() {
        Figure.resetPeak();
    }

    @Substitute
    private MemoryManagerMXBean[] getMemoryManagers0() {
        return MemoryBeans.MANAGERS;
    }
}
