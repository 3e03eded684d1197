package aotc.management;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.MemoryMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.PlatformLoggingMXBean;
import java.lang.management.RuntimeMXBean;
import java.util.List;

@TargetClass(className = "sun.management.ManagementFactoryHelper")
final class Target_ManagementFactoryHelper {
    @Alias
    static native RuntimeMXBean getRuntimeMXBean();

    @Alias
    static native MemoryMXBean getMemoryMXBean();

    @Alias
    static native ClassLoadingMXBean getClassLoadingMXBean();

    @Alias
    static native List<MemoryPoolMXBean> getMemoryPoolMXBeans();

    @Alias
    static native List<GarbageCollectorMXBean> getGarbageCollectorMXBeans();

    @Substitute
    static boolean isPlatformLoggingMXBeanAvailable() {
        return true;
    }

    @Substitute
    static PlatformLoggingMXBean getPlatformLoggingMXBean() {
        return LoggingBean.INSTANCE;
    }
}
