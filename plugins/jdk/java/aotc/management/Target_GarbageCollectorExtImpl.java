package aotc.management;

import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import com.sun.management.GarbageCollectorMXBean;
import com.sun.management.GcInfo;

@TargetClass(className = "com.sun.management.internal.GarbageCollectorExtImpl")
final class Target_GarbageCollectorExtImpl {
    @Alias
    Target_GarbageCollectorExtImpl(String name) {}

    @Alias
    native String getName();

    @Alias
    native Target_GcInfoBuilder getGcInfoBuilder();

    @Alias
    native void createGCNotification(
            long time, String name, String action, String cause, GcInfo details);

    /** A bean without listeners sends nothing, so there is no need to stop. */
    @Native
    private void setNotificationEnabled(GarbageCollectorMXBean collector, boolean isEnabled) {
        if (isEnabled) {
            Collection.announceAll();
        }
    }
}
