package aotc.management;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.management.MemoryPoolMXBean;

@TargetClass(className = "sun.management.MemoryManagerImpl")
final class Target_MemoryManagerImpl {
    @Substitute
    private MemoryPoolMXBean[] getMemoryPools0() {
        return MemoryBeans.POOLS;
    }
}
