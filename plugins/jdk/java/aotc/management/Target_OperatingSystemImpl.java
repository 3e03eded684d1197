package aotc.management;

import aotc.substitute.Native;
import aotc.substitute.TargetClass;

@TargetClass(className = "com.sun.management.internal.OperatingSystemImpl")
final class Target_OperatingSystemImpl {
    @Native
    private static void initialize0() {}

    @Native
    private long getCommittedVirtualMemorySize0() {
        return Proc.ofProcess(Proc.VIRTUAL_SIZE);
    }

    @Native
    private long getTotalMemorySize0() {
        return Figure.TOTAL_MEMORY.read();
    }

    @Native
    private long getFreeMemorySize0() {
        return Figure.FREE_MEMORY.read();
    }

    @Native
    private long getTotalSwapSpaceSize0() {
        return Figure.TOTAL_SWAP.read();
    }

    @Native
    private long getFreeSwapSpaceSize0() {
        return Figure.FREE_SWAP.read();
    }

    @Native
    private long getMaxFileDescriptorCount0() {
        return Figure.DESCRIPTOR_LIMIT.read();
    }

    @Native
    private long getOpenFileDescriptorCount0() {
        return Proc.openDescriptors();
    }

    @Native
    private long getProcessCpuTime0() {
        return Figure.PROCESS_TIME.read();
    }

    @Native
    private double getProcessCpuLoad0() {
        long[] times = Proc.timesOf("cpu");
        return times == null ? -1 : Proc.load("self", new long[] {getProcessCpuTime0(), times[1]});
    }

    @Native
    private double getCpuLoad0() {
        return Proc.load("cpu", Proc.timesOf("cpu"));
    }

    @Native
    private double getSingleCpuLoad0(int number) {
        return Proc.load("cpu" + number, Proc.timesOf("cpu" + number));
    }

    @Native
    private long getHostTotalCpuTicks0() {
        long[] times = Proc.timesOf("cpu");
        return times == null ? -1 : times[1];
    }

    @Native
    private int getHostConfiguredCpuCount0() {
        return (int) Figure.CONFIGURED_PROCESSORS.read();
    }

    @Native
    private int getHostOnlineCpuCount0() {
        return (int) Figure.ONLINE_PROCESSORS.read();
    }
}
