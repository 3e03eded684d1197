package aotc.management;

import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import com.sun.management.GcInfo;
import java.lang.management.GarbageCollectorMXBean;

/** A collection has the standard attributes, and none of a collector's own. */
@TargetClass(className = "com.sun.management.internal.GcInfoBuilder")
final class Target_GcInfoBuilder {
    @Alias private GarbageCollectorMXBean gc;

    @Substitute
    GcInfo getLastGcInfo() {
        return Collection.latest(!gc.getName().equals(MemoryBeans.YOUNG), this);
    }

    @Native
    private int getNumGcExtAttributes(GarbageCollectorMXBean collector) {
        return 0;
    }

    @Native
    private void fillGcAttributeInfo(
            GarbageCollectorMXBean collector,
            int count,
            String[] names,
            char[] types,
            String[] descriptions) {}
}
