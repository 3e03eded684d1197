// Only with: -O0

import com.sun.management.GarbageCollectionNotificationInfo;
import com.sun.management.GcInfo;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

import javax.management.Notification;
import javax.management.NotificationEmitter;
import javax.management.openmbean.CompositeData;

/** Listeners hear of collections, with the details that a metrics library reads. */
public class GcNotifications {
    static volatile Object sink;

    public static void main(String[] args) throws Exception {
        System.gc();
        for (GarbageCollectorMXBean bean : ManagementFactory.getGarbageCollectorMXBeans()) {
            GcInfo last = ((com.sun.management.GarbageCollectorMXBean) bean).getLastGcInfo();
            if (last != null && last.toCompositeData(null).get("duration") == null) {
                System.out.println("no duration");
            }
        }

        BlockingQueue<Notification> heard = new LinkedBlockingQueue<>();
        for (GarbageCollectorMXBean bean : ManagementFactory.getGarbageCollectorMXBeans()) {
            ((NotificationEmitter) bean)
                    .addNotificationListener((notice, unused) -> heard.add(notice), null, null);
        }
        System.gc();
        GarbageCollectionNotificationInfo full;
        do {
            full = details(heard.take());
        } while (!full.getGcCause().equals("System.gc()"));
        describe(full);

        while (heard.isEmpty()) {
            sink = new byte[1000];
        }
        describe(details(heard.take()));
    }

    static GarbageCollectionNotificationInfo details(Notification notice) {
        return GarbageCollectionNotificationInfo.from((CompositeData) notice.getUserData());
    }

    static void describe(GarbageCollectionNotificationInfo notice) {
        GcInfo info = notice.getGcInfo();
        System.out.println(notice.getGcAction());
        System.out.println(info.getId() > 0 && info.getEndTime() >= info.getStartTime());
        System.out.println(
                info.getMemoryUsageBeforeGc().values().stream().anyMatch(u -> u.getUsed() > 0));
        System.out.println(
                info.getMemoryUsageAfterGc()
                        .keySet()
                        .equals(info.getMemoryUsageBeforeGc().keySet()));
    }
}
