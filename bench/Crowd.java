import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.SynchronousQueue;

/** Loads of virtual threads: see bench/virtual-threads. */
public class Crowd {
    static volatile Object sink;

    interface Task {
        void run() throws InterruptedException;
    }

    static Thread start(Task task) {
        return Thread.startVirtualThread(() -> {
            try {
                task.run();
            } catch (InterruptedException unexpected) {
                throw new AssertionError(unexpected);
            }
        });
    }

    /** Runs the task while that many threads are parked, and then lets them finish. */
    static void whileParked(int count, Task task) throws InterruptedException {
        CountDownLatch parked = new CountDownLatch(count);
        CountDownLatch go = new CountDownLatch(1);
        CountDownLatch finished = new CountDownLatch(count);
        for (int i = 0; i < count; i++) {
            start(() -> {
                parked.countDown();
                go.await();
                finished.countDown();
            });
        }
        parked.await();
        task.run();
        go.countDown();
        finished.await();
    }

    static void handOver(int count, BlockingQueue<Integer> there, BlockingQueue<Integer> back)
            throws InterruptedException {
        Thread echo = start(() -> {
            for (int i = 0; i < count; i++) {
                back.put(there.take() + 1);
            }
        });
        start(() -> {
            for (int value = 0; value < count; value = back.take()) {
                there.put(value);
            }
        });
        echo.join();
    }

    /** Short-lived objects, of which the latest few thousand are alive. */
    static void churn(int count) {
        Object[] recent = new Object[4096];
        for (int i = 0; i < count; i++) {
            recent[i % recent.length] = new long[i & 7];
        }
        sink = recent;
    }

    static void collect() {
        churn(50_000_000);
        System.err.println("steady");
        churn(100_000_000);
        System.err.println("done");
    }

    public static void main(String[] arguments) throws InterruptedException {
        int count = Integer.parseInt(arguments[1]);
        switch (arguments[0]) {
            case "park" -> whileParked(count, () -> {});
            case "queue" -> handOver(count, new ArrayBlockingQueue<>(1), new ArrayBlockingQueue<>(1));
            case "rendezvous" -> handOver(count, new SynchronousQueue<>(), new SynchronousQueue<>());
            default -> whileParked(count, Crowd::collect);
        }
    }
}
