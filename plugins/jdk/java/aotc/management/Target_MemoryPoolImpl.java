package aotc.management;

import aotc.jdk.Heap;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.lang.management.MemoryManagerMXBean;
import java.lang.management.MemoryUsage;

@TargetClass(className = "sun.management.MemoryPoolImpl")
final class Target_MemoryPoolImpl {
    @Alias
    Target_MemoryPoolImpl(String name, boolean isHeap, long threshold, long collectionThreshold) {}

    @Native
    private MemoryUsage getUsage0() {
        return MemoryBeans.heapUsage(Heap.used());
    }

    @Native
    private MemoryUsage getPeakUsage0() {
        return MemoryBeans.heapUsage(Math.max(Heap.used(), Figure.PEAK_USED.read()));
    }

    @Native
    private MemoryUsage getCollectionUsage0() {
        return MemoryBeans.heapUsage(Figure.USED_AFTER_COLLECTION.read());
    }

    @Native
    private void resetPeakUsage0() {
        Figure.resetPeak();
    }

    @Native
    private MemoryManagerMXBean[] getMemoryManagers0() {
        return MemoryBeans.MANAGERS;
    }
}
