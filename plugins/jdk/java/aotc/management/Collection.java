package aotc.management;

import aotc.jdk.CFunction;
import aotc.jdk.Platform;
import com.sun.management.GcInfo;
import java.lang.management.MemoryUsage;

/** What the runtime has recorded of one collection. */
final class Collection {
    // The slots of runtime/heap/history.h.
    private static final int IS_FULL = 0;
    private static final int WAS_REQUESTED = 1;
    private static final int ID = 2;
    private static final int START = 3;
    private static final int END = 4;
    private static final int USED_BEFORE = 5;
    private static final int USED_AFTER = 6;

    private static boolean hasAnnouncer;

    private final long[] slots = new long[USED_AFTER + 1];

    /** The latest of its kind, or null. */
    static GcInfo latest(boolean isFull, Target_GcInfoBuilder builder) {
        Collection collection = new Collection();
        readLatest(isFull, collection.slots);
        return collection.slots[ID] == 0 ? null : collection.describe(builder);
    }

    /** From now on, the listeners of the collectors' beans hear of each collection. */
    static synchronized void announceAll() {
        if (!hasAnnouncer) {
            int first = count();
            Threads.startSystemDaemon("Notification Thread", () -> announceFrom(first));
            hasAnnouncer = true;
        }
    }

    private static void announceFrom(int number) {
        for (Collection collection = new Collection(); ; ) {
            number = await(number, collection.slots);
            try {
                collection.announce();
            } catch (RuntimeException | Error failure) {
                // As on HotSpot, a listener's failure does not end the notifications.
            }
        }
    }

    private void announce() {
        boolean isFull = slots[IS_FULL] != 0;
        var bean = (Target_GarbageCollectorExtImpl) (Object) MemoryBeans.MANAGERS[isFull ? 1 : 0];
        bean.createGCNotification(
                System.currentTimeMillis(),
                bean.getName(),
                isFull ? "end of major GC" : "end of minor GC",
                slots[WAS_REQUESTED] != 0 ? "System.gc()" : "Allocation Failure",
                describe(bean.getGcInfoBuilder()));
    }

    private GcInfo describe(Target_GcInfoBuilder builder) {
        long uptime = Target_ManagementFactoryHelper.getRuntimeMXBean().getUptime();
        long origin = Platform.steadyTime() / 1_000_000 - uptime;
        return (GcInfo)
                (Object)
                        new Target_GcInfo(
                                builder,
                                slots[ID],
                                slots[START] / 1_000_000 - origin,
                                slots[END] / 1_000_000 - origin,
                                new MemoryUsage[] {MemoryBeans.heapUsage(slots[USED_BEFORE])},
                                new MemoryUsage[] {MemoryBeans.heapUsage(slots[USED_AFTER])},
                                new Object[0]);
    }

    @CFunction("aotc_history_count")
    private static native int count();

    @CFunction("aotc_history_latest")
    private static native void readLatest(boolean isFull, long[] slots);

    @CFunction("aotc_history_await")
    private static native int await(int number, long[] slots);
}
