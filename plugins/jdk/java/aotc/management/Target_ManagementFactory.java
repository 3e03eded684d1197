package aotc.management;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.RuntimeMXBean;
import java.util.List;

/** These give the same beans as the search among all providers, without bringing in the others. */
@TargetClass(ManagementFactory.class)
final class Target_ManagementFactory {
    @Substitute
    static RuntimeMXBean getRuntimeMXBean() {
        return Target_ManagementFactoryHelper.getRuntimeMXBean();
    }

    @Substitute
    static MemoryMXBean getMemoryMXBean() {
        return Target_ManagementFactoryHelper.getMemoryMXBean();
    }

    @Substitute
    static ClassLoadingMXBean getClassLoadingMXBean() {
        return Target_ManagementFactoryHelper.getClassLoadingMXBean();
    }

    @Substitute
    static List<MemoryPoolMXBean> getMemoryPoolMXBeans() {
        return Target_ManagementFactoryHelper.getMemoryPoolMXBeans();
    }

    @Substitute
    static List<GarbageCollectorMXBean> getGarbageCollectorMXBeans() {
        return Target_ManagementFactoryHelper.getGarbageCollectorMXBeans();
    }
}
