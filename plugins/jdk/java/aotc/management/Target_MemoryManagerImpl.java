package aotc.management;

import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.lang.management.MemoryPoolMXBean;

@TargetClass(className = "sun.management.MemoryManagerImpl")
final class Target_MemoryManagerImpl {
    @Native
    private MemoryPoolMXBean[] getMemoryPools0() {
        return MemoryBeans.POOLS;
    }
}
