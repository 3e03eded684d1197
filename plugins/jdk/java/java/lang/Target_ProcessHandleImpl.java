package java.lang;

import aotc.jdk.Directories;
import aotc.jdk.Posix;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

/** The natives of process handles. A start time tells a process from a later one with its id. */
@TargetClass(ProcessHandleImpl.class)
final class Target_ProcessHandleImpl {
    @Alias private static int NOT_A_CHILD;

    @Native
    private static long getCurrentPid0() {
        return Posix.processId();
    }

    /** Gives the start time, or -1. */
    @Native
    private static long isAlive0(long process) {
        ProcessRecord record = ProcessRecord.of(process);
        return record == null ? -1 : record.startMillis;
    }

    @Native
    private static long parent0(long process, long startTime) {
        ProcessRecord record = recordOf(process, startTime);
        return record == null ? -1 : record.parent;
    }

    @Native
    private static boolean destroy0(long process, long startTime, boolean forcibly) {
        return recordOf(process, startTime) != null
                && Posix.kill((int) process, forcibly ? Posix.SIGKILL : Posix.SIGTERM) == 0;
    }

    @Native
    private static int waitForProcessExit0(long process, boolean reap) {
        int result = Posix.waitFor((int) process, reap);
        return result == -Posix.ECHILD ? NOT_A_CHILD : Math.max(result, -1);
    }

    /** Counts the children of a process, or all processes for 0, and stores those that fit. */
    @Native
    private static int getProcessPids0(long parent, long[] ids, long[] parents, long[] starts) {
        long stream = Directories.open(Posix.path("/proc"));
        if (stream < 0) {
            throw new RuntimeException(Posix.message(stream));
        }
        int count = 0;
        for (String name : Directories.names(stream)) {
            long id = name.charAt(0) >= '1' && name.charAt(0) <= '9' ? Long.parseLong(name) : 0;
            ProcessRecord record = id == 0 ? null : ProcessRecord.of(id);
            if (record != null && (parent == 0 || record.parent == parent)) {
                store(ids, count, id);
                store(parents, count, record.parent);
                store(starts, count++, record.startMillis);
            }
        }
        return count;
    }

    private static void store(long[] values, int index, long value) {
        if (values != null && index < values.length) {
            values[index] = value;
        }
    }

    private static ProcessRecord recordOf(long process, long startTime) {
        ProcessRecord record = ProcessRecord.of(process);
        return record != null && (startTime == 0 || startTime == record.startMillis)
                ? record
                : null;
    }
}
