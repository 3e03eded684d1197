package aotc.management;

import aotc.jdk.Unsupported;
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

    /** Only HotSpot's own reports ask. */
    @Native
    private static boolean isContainerized0() {
        throw Unsupported.error("asking whether the process is in a container");
    }
}
