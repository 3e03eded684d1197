package aotc.management;

import aotc.jdk.Redirect;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(className = "jdk.internal.platform.CgroupMetrics")
final class Target_CgroupMetrics {
    @Substitute
    private static boolean isUseContainerSupport() {
        return true;
    }

    // Early updates of the JDK lack these two, so they cannot be substituted.

    @Redirect("jdk.internal.platform.CgroupMetrics.getTotalMemorySize0")
    static long totalMemory() {
        return Figure.TOTAL_MEMORY.read();
    }

    @Redirect("jdk.internal.platform.CgroupMetrics.getTotalSwapSize0")
    static long totalSwap() {
        return Figure.TOTAL_SWAP.read();
    }
}
