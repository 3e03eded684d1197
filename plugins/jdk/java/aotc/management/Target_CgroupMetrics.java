package aotc.management;

import aotc.substitute.Native;
import aotc.substitute.TargetClass;

@TargetClass(className = "jdk.internal.platform.CgroupMetrics")
final class Target_CgroupMetrics {
    @Native
    private static boolean isUseContainerSupport() {
        return true;
    }

    @Native
    private static long getTotalMemorySize0() {
        return Figure.TOTAL_MEMORY.read();
    }

    @Native
    private static long getTotalSwapSize0() {
        return Figure.TOTAL_SWAP.read();
    }
}
