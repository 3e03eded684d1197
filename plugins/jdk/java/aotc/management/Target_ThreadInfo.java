package aotc.management;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;
import java.lang.management.ThreadInfo;

@TargetClass(ThreadInfo.class)
final class Target_ThreadInfo {
    @Alias
    Target_ThreadInfo(
            Thread thread,
            int status,
            Object lock,
            Thread lockOwner,
            long blockedCount,
            long blockedTime,
            long waitedCount,
            long waitedTime,
            StackTraceElement[] trace,
            Object[] monitors,
            int[] monitorDepths,
            Object[] synchronizers) {}
}
