package aotc.management;

import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import com.sun.management.GarbageCollectorMXBean;
import com.sun.management.GcInfo;
import javax.management.MBeanNotificationInfo;

/** The runtime keeps no record of single collections, and the bean says that it sends none. */
@TargetClass(className = "com.sun.management.internal.GarbageCollectorExtImpl")
final class Target_GarbageCollectorExtImpl {
    @Alias
    Target_GarbageCollectorExtImpl(String name) {}

    @Substitute
    GcInfo getLastGcInfo() {
        return null;
    }

    @Substitute
    MBeanNotificationInfo[] getNotificationInfo() {
        return new MBeanNotificationInfo[0];
    }

    @Native
    private void setNotificationEnabled(GarbageCollectorMXBean collector, boolean isEnabled) {}
}
