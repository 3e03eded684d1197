package aotc.management;

import java.lang.management.ThreadInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Describes threads and finds deadlocks, from snapshots of their locks. */
@SuppressWarnings("deprecation")
final class ThreadReports {
    private ThreadReports() {}

    /** With null for the ids, of all threads. A negative depth is no limit. */
    static ThreadInfo[] describe(long[] ids, int depth, boolean monitors, boolean synchronizers) {
        List<ThreadSnapshot> all = ThreadSnapshot.takeAll();
        ThreadInfo[] infos = new ThreadInfo[ids == null ? all.size() : ids.length];
        for (int i = 0; i < infos.length; i++) {
            ThreadSnapshot one = ids == null ? all.get(i) : withId(all, ids[i]);
            if (one != null) {
                Object[] held = monitors ? one.monitors.toArray() : new Object[0];
                Object[] locks = synchronizers ? contendedLocks(one, all) : new Object[0];
                infos[i] = infoOf(one, one.ownerAmong(all), traceOf(one, depth), held, locks);
            }
        }
        return infos;
    }

    private static ThreadSnapshot withId(List<ThreadSnapshot> all, long id) {
        for (ThreadSnapshot each : all) {
            if (each.thread.getId() == id) {
                return each;
            }
        }
        return null;
    }

    private static StackTraceElement[] traceOf(ThreadSnapshot one, int depth) {
        StackTraceElement[] trace = depth == 0 ? null : one.thread.getStackTrace();
        return depth > 0 && depth < trace.length ? Arrays.copyOf(trace, depth) : trace;
    }

    /** Only a search of the heap would find the locks that nobody waits for. */
    private static Object[] contendedLocks(ThreadSnapshot owner, List<ThreadSnapshot> all) {
        List<Object> locks = new ArrayList<>();
        for (ThreadSnapshot each : all) {
            if (each.isParked && each.ownerAmong(all) == owner && !locks.contains(each.awaited)) {
                locks.add(each.awaited);
            }
        }
        return locks.toArray();
    }

    private static ThreadInfo infoOf(
            ThreadSnapshot one,
            ThreadSnapshot owner,
            StackTraceElement[] trace,
            Object[] monitors,
            Object[] locks) {
        int[] unknownDepths = new int[monitors.length];
        Arrays.fill(unknownDepths, -1);
        Object info =
                new Target_ThreadInfo(
                        one.thread, one.status, one.awaited, owner == null ? null : owner.thread,
                        one.blockedCount(), -1, one.waitedCount(), -1, trace, monitors,
                        unknownDepths, locks);
        return (ThreadInfo) info;
    }

    /** Null if there are none. Parked threads move on while they are looked at, so look twice. */
    static Thread[] deadlocked(boolean includesLocks) {
        List<Thread> found = onCycles(includesLocks);
        found.retainAll(onCycles(includesLocks));
        return found.isEmpty() ? null : found.toArray(new Thread[0]);
    }

    private static List<Thread> onCycles(boolean includesLocks) {
        List<ThreadSnapshot> all = ThreadSnapshot.takeAll();
        Map<ThreadSnapshot, ThreadSnapshot> owners = new HashMap<>();
        for (ThreadSnapshot each : all) {
            if (each.isStuck() && (includesLocks || !each.isParked)) {
                owners.put(each, each.ownerAmong(all));
            }
        }
        List<Thread> found = new ArrayList<>();
        for (ThreadSnapshot start : all) {
            ThreadSnapshot next = owners.get(start);
            for (int steps = 0; next != null && next != start && steps < all.size(); steps++) {
                next = owners.get(next);
            }
            if (next == start) {
                found.add(start.thread);
            }
        }
        return found;
    }
}
