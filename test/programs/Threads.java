// Also on other targets: -O2
// Also under: -Xgc:stress

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/** Monitors, interrupts, safepoints, java.util.concurrent, and the end of the process. */
public class Threads {
    interface Task {
        void run() throws Exception;
    }

    static final class Channel {
        private final Queue<Integer> items = new ArrayDeque<>();

        synchronized void put(int item) throws InterruptedException {
            while (items.size() == 3) wait();
            items.add(item);
            notifyAll();
        }

        synchronized int take() throws InterruptedException {
            while (items.isEmpty()) wait();
            notifyAll();
            return items.remove();
        }
    }

    static class SlowToStart {
        static int value;

        static {
            initializations.incrementAndGet();
            LockSupport.parkNanos(20_000_000);
            value = 7;
        }
    }

    static final AtomicLong initializations = new AtomicLong();
    static volatile boolean stop;
    static int guarded, locked;

    static Thread start(Task task) {
        Thread thread = new Thread(() -> {
            try {
                task.run();
            } catch (Exception e) {
                System.out.println(e + " " + Thread.currentThread().isInterrupted());
            }
        });
        thread.start();
        return thread;
    }

    static void together(int count, Task task) throws InterruptedException {
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < count; i++) threads.add(start(task));
        for (Thread thread : threads) thread.join();
    }

    static void contention() throws InterruptedException {
        Object monitor = new Object();
        ReentrantLock lock = new ReentrantLock();
        AtomicLong atomic = new AtomicLong();
        Map<String, Integer> counts = new ConcurrentHashMap<>();
        ThreadLocal<int[]> own = ThreadLocal.withInitial(() -> new int[1]);
        together(4, () -> {
            atomic.addAndGet(SlowToStart.value);
            for (int i = 0; i < 20_000; i++) {
                synchronized (monitor) {
                    synchronized (monitor) {
                        guarded++;
                    }
                }
                lock.lock();
                locked++;
                lock.unlock();
                counts.merge("key" + i % 3, 1, Integer::sum);
                own.get()[0]++;
            }
            atomic.addAndGet(own.get()[0]);
        });
        System.out.println(guarded + " " + locked + " " + atomic + " " + initializations + " "
                + new TreeMap<>(counts));
    }

    static void waitAndNotify() throws InterruptedException {
        Channel channel = new Channel();
        AtomicLong total = new AtomicLong();
        Thread producer = start(() -> {
            for (int i = 0; i < 3000; i++) channel.put(i);
        });
        together(3, () -> {
            for (int i = 0; i < 1000; i++) total.addAndGet(channel.take());
        });
        producer.join();
        System.out.println(total + " " + producer.getState() + " " + producer.isAlive());
    }

    static void interruptWhen(Thread.State state, Task task) throws InterruptedException {
        Thread thread = start(task);
        while (thread.getState() != state) Thread.yield();
        thread.interrupt();
        thread.join();
    }

    static void interrupts() throws InterruptedException {
        interruptWhen(Thread.State.TIMED_WAITING, () -> Thread.sleep(600_000));
        interruptWhen(Thread.State.WAITING, new Channel()::take);
        interruptWhen(Thread.State.WAITING, new CountDownLatch(1)::await);
        together(1, () -> {
            Thread.currentThread().interrupt();
            LockSupport.park();
            Thread.sleep(600_000);
        });
    }

    /** A collection has to stop a thread that neither calls nor allocates. */
    static void safepoints() throws InterruptedException {
        CountDownLatch running = new CountDownLatch(1);
        Thread spinner = start(() -> {
            int[] cells = new int[1];
            running.countDown();
            while (!stop) cells[0] |= 5;
            System.out.println("stopped " + (cells[0] | 5));
        });
        running.await();
        for (int i = 0; i < 3; i++) System.gc();
        stop = true;
        spinner.join();
    }

    static void executor() throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(3);
        List<Future<String>> results = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            int count = i;
            results.add(pool.submit(() -> "ab".repeat(count)));
        }
        for (Future<String> result : results) System.out.println(result.get());
        pool.shutdown();
    }

    public static void main(String[] arguments) throws Exception {
        contention();
        waitAndNotify();
        interrupts();
        safepoints();
        executor();

        Thread main = Thread.currentThread(), daemon = new Thread(() -> {
            while (true) LockSupport.park();
        });
        daemon.setDaemon(true);
        daemon.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        start(() -> {
            main.join();
            System.out.println("outlived " + main.getName());
        });
    }
}
