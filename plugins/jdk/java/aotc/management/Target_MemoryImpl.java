package aotc.management;

import aotc.jdk.Heap;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.lang.management.MemoryManagerMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;

@TargetClass(className = "sun.management.MemoryImpl")
final class Target_MemoryImpl {
    @Native
    private static MemoryPoolMXBean[] getMemoryPools0() {
        return MemoryBeans.POOLS;
    }

    @Native
    private static MemoryManagerMXBean[] getMemoryManagers0() {
        return MemoryBeans.MANAGERS;
    }

    /** What lies outside the heap is the image's code. */
    @Native
    private MemoryUsage getMemoryUsage0(boolean isHeap) {
        long code = Figure.CODE_SIZE.read();
        return isHeap ? MemoryBeans.heapUsage(Heap.used()) : new MemoryUsage(code, code, code, -1);
    }

    @Native
    private void setVerboseGC(boolean isOn) {
        MemoryBeans.logCollections(isOn);
    }
}
