package aotc.management;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;
import com.sun.management.GcInfo;
import java.lang.management.MemoryUsage;

@TargetClass(GcInfo.class)
final class Target_GcInfo {
    @Alias
    Target_GcInfo(
            Target_GcInfoBuilder builder,
            long id,
            long start,
            long end,
            MemoryUsage[] before,
            MemoryUsage[] after,
            Object[] extras) {}
}
