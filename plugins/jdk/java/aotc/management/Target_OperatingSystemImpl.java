package aotc.management;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(className = "com.sun.management.internal.OperatingSystemImpl")
final class Target_OperatingSystemImpl {
    @Substitute
    private static void initialize0() {}

    @Substitute
    private long getCommittedVirtualMemorySize0() {
        return Proc.ofProcess(Proc.VIRTUAL_SIZE);
    }

    @Substitute
    private long getTotalMemorySize0() {
        return Figure.TOTAL_MEMORY.read();
    }

    @Substitute
    private long getFreeMemorySize0() {
        return Figure.FREE_MEMORY.read();
    }

    @Substitute
    private long getTotalSwapSpaceSize0() {
        return Figure.TOTAL_SWAP.read();
    }

    @Substitute
    private long getFreeSwapSpaceSize0() {
        return Figure.FREE_SWAP.read();
    }

    @Substitute
    private long getMaxFileDescriptorCount0() {
        return Figure.DESCRIPTOR_LIMIT.read();
    }

    @Substitute
    private long getOpenFileDescriptorCount0() {
        return Proc.openDescriptors();
    }

    @Substitute
    private long getProcessCpuTime0() {
        return Figure.PROCESS_TIME.read();
    }

    @Substitute
    private double getProcessCpuLoad0() {
        long[] times = Proc.timesOf("cpu");
        return times == null ? -1 : Proc.load("self", new long[] {getProcessCpuTime0(), times[1]});
    }

    @Substitute
    private double getCpuLoad0() {
        return Proc.load("cpu", Proc.timesOf("cpu"));
    }

    @Substitute
    private double getSingleCpuLoad0(int number) {
        return Proc.load("cpu" + number, Proc.timesOf("cpu" + number));
    }

    @Substitute
    private long getHostTotalCpuTicks0() {
        long[] times = Proc.timesOf("cpu");
        return times == null ? -1 : times[1];
    }

    @Substitute
    private int getHostConfiguredCpuCount0() {
        return (int) Figure.CONFIGURED_PROCESSORS.read();
    }

    @Substitute
    private int getHostOnlineCpuCount0() {
        return (int) Figure.ONLINE_PROCESSORS.read();
    }
}
