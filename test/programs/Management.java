// Only with: -O0

import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.*;
import java.util.*;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.*;
import javax.management.*;
import javax.management.openmbean.*;

/** The platform's beans, and a program's own on the platform's server. */
public class Management {
    public interface CounterMBean {
        int getCount();

        void setCount(int count);

        String add(int amount, String unit);
    }

    public static class Counter extends NotificationBroadcasterSupport implements CounterMBean {
        private int count;

        public int getCount() {
            return count;
        }

        public void setCount(int count) {
            this.count = count;
            sendNotification(new Notification("set", this, count));
        }

        public String add(int amount, String unit) {
            return (count += amount) + unit;
        }
    }

    public enum Colour { RED, GREEN }

    public static class Sample {
        private final long size;
        private final Colour colour;

        @ConstructorParameters({"size", "colour"})
        public Sample(long size, Colour colour) {
            this.size = size;
            this.colour = colour;
        }

        public long getSize() {
            return size;
        }

        public Colour getColour() {
            return colour;
        }
    }

    public interface StoreMXBean {
        List<Sample> getSamples();

        Map<String, Long> getSizes();
    }

    static class Store implements StoreMXBean {
        public List<Sample> getSamples() {
            return List.of(new Sample(3, Colour.GREEN));
        }

        public Map<String, Long> getSizes() {
            return Map.of("one", 1L);
        }
    }

    static Object kept;

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static void platform() {
        RuntimeMXBean runtime = ManagementFactory.getRuntimeMXBean();
        long age = System.currentTimeMillis() - runtime.getStartTime();
        show(runtime.getName().startsWith(ProcessHandle.current().pid() + "@"), runtime.getSpecVersion(),
                runtime.getManagementSpecVersion(), age > -20 && age < 600_000, runtime.getUptime() >= 0,
                runtime.getInputArguments().contains("two words"));
        show(ManagementFactory.getClassLoadingMXBean().getLoadedClassCount() > 100);

        long before = collections();
        kept = new byte[8 << 20];
        ManagementFactory.getMemoryMXBean().gc();
        MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        show(collections() > before, heap.getUsed() > 8 << 20, heap.getUsed() <= heap.getCommitted(),
                ManagementFactory.getMemoryMXBean().getNonHeapMemoryUsage().getUsed() > 0);
        long peak = 0, after = 0;
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            if (pool.getType() == MemoryType.HEAP) {
                peak += pool.getPeakUsage().getUsed();
                after += pool.getCollectionUsage().getUsed();
            }
        }
        show(peak >= after, after > 8 << 20);

        var system = (UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        show(system.getName(), system.getVersion(), system.getAvailableProcessors(), system.getTotalMemorySize(),
                system.getTotalSwapSpaceSize(), system.getFreeMemorySize() > 0, system.getProcessCpuTime() > 0,
                system.getOpenFileDescriptorCount() > 2, system.getMaxFileDescriptorCount() > 20,
                system.getCommittedVirtualMemorySize() > 0, system.getCpuLoad() <= 1, system.getProcessCpuLoad() <= 1);
        show(ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream().map(BufferPoolMXBean::getName).toList());
    }

    static long collections() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream().mapToLong(GarbageCollectorMXBean::getCollectionCount).sum();
    }

    static Thread start(String name, Thread.State state, Runnable task) throws InterruptedException {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.start();
        while (thread.getState() != state) {
            Thread.sleep(1);
        }
        return thread;
    }

    static void threads() throws InterruptedException {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long started = threads.getTotalStartedThreadCount();
        long allocated = threads.getCurrentThreadAllocatedBytes();
        kept = new long[1000];
        allocated = threads.getCurrentThreadAllocatedBytes() - allocated;
        show(allocated >= 8000 && allocated < 12000, threads.getCurrentThreadCpuTime() > 0,
                threads.getCurrentThreadUserTime() >= 0, threads.findDeadlockedThreads());

        Object monitor = new StringBuilder();
        Lock lock = new ReentrantLock();
        CountDownLatch gate = new CountDownLatch(1);
        Thread first = start("first", Thread.State.WAITING, () -> {
            synchronized (monitor) {
                while (gate.getCount() > 0) {
                    LockSupport.park();
                }
                lock.lock();
            }
        });
        Thread second = start("second", Thread.State.BLOCKED, () -> {
            lock.lock();
            synchronized (monitor) {
                lock.unlock();
            }
        });
        gate.countDown();
        LockSupport.unpark(first);
        while (threads.findDeadlockedThreads() == null) {
            Thread.sleep(1);
        }
        long[] ids = threads.findDeadlockedThreads();
        Arrays.sort(ids);
        for (ThreadInfo info : threads.getThreadInfo(ids, true, true)) {
            show(info.getThreadName(), info.getThreadState(), info.getLockInfo().getClassName(), info.getLockOwnerName(),
                    info.getLockedMonitors().length, info.getLockedSynchronizers().length, info.getBlockedCount() > 0,
                    info.getWaitedCount() > 0, info.getStackTrace().length > 1);
        }
        show(threads.findMonitorDeadlockedThreads(), threads.getTotalStartedThreadCount() - started >= 2,
                threads.getPeakThreadCount() >= 3, threads.getDaemonThreadCount() >= 2,
                threads.getThreadCpuTime(second.getId()) > 0, threads.getThreadInfo(1L << 40),
                threads.dumpAllThreads(false, false)[0].getThreadName());
    }

    static void server() throws Exception {
        MBeanServer server = ManagementFactory.getPlatformMBeanServer();
        ObjectName counter = new ObjectName("test:type=Counter"), store = new ObjectName("test:type=Store");
        server.registerMBean(new Counter(), counter);
        server.registerMBean(new Store(), store);
        server.addNotificationListener(counter, (note, unused) -> show(note.getType(), note.getSource()), null, null);
        server.setAttribute(counter, new Attribute("Count", 4));
        show(server.invoke(counter, "add", new Object[] {2, "kg"}, new String[] {"int", "java.lang.String"}),
                JMX.newMBeanProxy(server, counter, CounterMBean.class, true).getCount());
        show(server.getMBeanInfo(counter).getOperations(), server.getMBeanInfo(counter).getConstructors());
        show(server.getAttribute(store, "Samples"), ((TabularData) server.getAttribute(store, "Sizes")).size());
        show(JMX.newMXBeanProxy(server, store, StoreMXBean.class).getSamples().get(0).getColour());
        show(new TreeSet<>(server.queryNames(new ObjectName("test:*"), null)),
                server.queryNames(null, Query.eq(Query.attr("Count"), Query.value(6))).contains(counter));

        Object usage = server.getAttribute(new ObjectName(ManagementFactory.MEMORY_MXBEAN_NAME), "HeapMemoryUsage");
        show(MemoryUsage.from((CompositeData) usage).getUsed() > 0,
                server.getAttribute(new ObjectName(ManagementFactory.OPERATING_SYSTEM_MXBEAN_NAME), "Name"),
                ManagementFactory.getPlatformMXBean(server, ThreadMXBean.class)
                        .getThreadInfo(Thread.currentThread().getId()).getThreadName(),
                ManagementFactory.getPlatformMXBean(PlatformLoggingMXBean.class).getLoggerLevel(""));
        for (ObjectName name : server.queryNames(null, null)) {
            for (MBeanAttributeInfo attribute : server.getMBeanInfo(name).getAttributes()) {
                try {
                    server.getAttribute(name, attribute.getName());
                } catch (RuntimeMBeanException refusal) {
                    if (!(refusal.getCause() instanceof UnsupportedOperationException)) {
                        throw refusal;
                    }
                }
            }
        }
    }

    public static void main(String[] arguments) throws Exception {
        platform();
        threads();
        server();
    }
}
