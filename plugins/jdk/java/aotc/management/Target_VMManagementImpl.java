package aotc.management;

import aotc.jdk.Build;
import aotc.jdk.Launch;
import aotc.jdk.Platform;
import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

@TargetClass(className = "sun.management.VMManagementImpl")
final class Target_VMManagementImpl {
    @Alias static boolean currentThreadCpuTimeSupport;
    @Alias static boolean otherThreadCpuTimeSupport;
    @Alias static boolean objectMonitorUsageSupport;
    @Alias static boolean synchronizerUsageSupport;
    @Alias static boolean threadAllocatedMemorySupport;

    /** When the process began, in nanoseconds since the machine did. */
    @Inject private volatile long start;

    @Native
    private static String getVersion0() {
        return Build.release() < 21 ? "3.0" : "4.0";
    }

    @Native
    private static void initOptionalSupportFields() {
        currentThreadCpuTimeSupport = otherThreadCpuTimeSupport = true;
        objectMonitorUsageSupport = synchronizerUsageSupport = true;
        threadAllocatedMemorySupport = true;
    }

    @Native
    boolean isThreadCpuTimeEnabled() {
        return true;
    }

    @Native
    boolean isThreadAllocatedMemoryEnabled() {
        return true;
    }

    @Native
    long getTotalClassCount() {
        return Classes.typeIdLimit() - 1;
    }

    @Native
    long getUnloadedClassCount() {
        return 0;
    }

    @Native
    boolean getVerboseClass() {
        return Target_ClassLoadingImpl.isVerbose;
    }

    @Native
    boolean getVerboseGC() {
        return MemoryBeans.logsCollections();
    }

    @Native
    private int getProcessId() {
        return (int) Figure.PROCESS_ID.read();
    }

    @Native
    String[] getVmArguments0() {
        Map<Object, Object> properties = new LinkedHashMap<>();
        Launch.putProperties(properties);
        List<String> options = new ArrayList<>();
        properties.forEach((key, value) -> options.add("-D" + key + "=" + value));
        return options.toArray(new String[0]);
    }

    @Native
    long getStartupTime() {
        return System.currentTimeMillis() - getUptime0();
    }

    /** Without /proc, the process's own time is the best bound. */
    @Native
    private long getUptime0() {
        if (start == 0) {
            long ticks = Proc.ofProcess(Proc.START_TICKS);
            start =
                    ticks >= 0
                            ? ticks * Figure.CLOCK_TICK.read()
                            : Figure.TIME_SINCE_BOOT.read() - Figure.PROCESS_TIME.read();
        }
        return (Figure.TIME_SINCE_BOOT.read() - start) / 1_000_000;
    }

    @Native
    int getAvailableProcessors() {
        return Platform.processorCount();
    }

    @Native
    long getTotalThreadCount() {
        return Threads.startedCount();
    }

    @Native
    int getLiveThreadCount() {
        return Threads.all().length;
    }

    @Native
    int getPeakThreadCount() {
        return Threads.peakCount();
    }

    @Native
    int getDaemonThreadCount() {
        int count = 0;
        for (Thread thread : Threads.all()) {
            count += thread.isDaemon() ? 1 : 0;
        }
        return count;
    }
}
