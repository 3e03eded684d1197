// Since: 21
// Also on other targets: -O0

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/** Each way of blocking. There is one carrier, so a thread that failed to unmount would hang all. */
public class VirtualThreads {
    static final ThreadLocal<String> OWN = new ThreadLocal<>();

    interface Action {
        void run() throws Exception;
    }

    static Thread start(Callable<Object> task) {
        return Thread.ofVirtual().start(() -> {
            try {
                System.out.println("  " + task.call());
            } catch (Exception failure) {
                System.out.println("  " + failure.getClass() + " " + Thread.interrupted());
            }
        });
    }

    static void awaitState(Thread thread, Thread.State... states) throws InterruptedException {
        while (!List.of(states).contains(thread.getState())) {
            Thread.sleep(1);
        }
    }

    /** Another virtual thread ends the wait, which needs the carrier. */
    static void check(String name, Callable<Object> wait, Action end) throws Exception {
        Thread waiter = start(() -> {
            OWN.set(name);
            return wait.call() + " " + OWN.get();
        });
        awaitState(waiter, Thread.State.WAITING, Thread.State.TIMED_WAITING, Thread.State.BLOCKED);
        System.out.println(name + ": " + waiter.getState() + " " + ownFrames(waiter));
        Thread ender = Thread.ofVirtual().start(() -> {
            try {
                OWN.set("ender");
                if (end == null) {
                    waiter.interrupt();
                } else {
                    end.run();
                }
            } catch (Exception failure) {
                throw new AssertionError(failure);
            }
        });
        ender.join();
        waiter.join();
    }

    static List<String> ownFrames(Thread thread) {
        return Arrays.stream(thread.getStackTrace())
                .filter(frame -> frame.getModuleName() == null)
                .map(StackTraceElement::getMethodName)
                .toList();
    }

    static void queuesAndLocks() throws Exception {
        SynchronousQueue<String> queue = new SynchronousQueue<>();
        check("queue", queue::take, () -> queue.put("item"));
        check("interrupted queue", queue::take, null);
        check("sleep", () -> {
            Thread.sleep(Duration.ofHours(1));
            return "slept";
        }, null);
        ReentrantLock lock = new ReentrantLock();
        lock.lock();
        check("lock", () -> {
            lock.lockInterruptibly();
            return "locked";
        }, null);
        check("park", () -> {
            LockSupport.park();
            return Thread.currentThread().isInterrupted();
        }, null);
    }

    static void streams() throws Exception {
        Pipe pipe = Pipe.open();
        check("pipe", () -> pipe.source().read(ByteBuffer.allocate(9)),
                () -> pipe.sink().write(ByteBuffer.allocate(3)));
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Socket client = new Socket(server.getInetAddress(), server.getLocalPort());
                Socket served = server.accept()) {
            var lines = new BufferedReader(new InputStreamReader(served.getInputStream()));
            check("socket", lines::readLine, () -> client.getOutputStream().write("line\n".getBytes()));
            check("accept", server::accept, null);
        }
    }

    static void monitors() throws Exception {
        Object monitor = new Object();
        Callable<Object> await = () -> {
            synchronized (monitor) {
                synchronized (monitor) {
                    monitor.wait();
                }
                return Thread.holdsLock(monitor);
            }
        };
        check("wait", await, () -> {
            synchronized (monitor) {
                monitor.notify();
            }
        });
        check("interrupted wait", await, null);

        CountDownLatch release = new CountDownLatch(1);
        Thread owner = start(() -> {
            synchronized (monitor) {
                release.await();
                return "owner " + Thread.holdsLock(monitor);
            }
        });
        awaitState(owner, Thread.State.WAITING);
        check("enter", () -> {
            synchronized (monitor) {
                owner.join();
                monitor.wait(5);
                return "entered";
            }
        }, release::countDown);
    }

    static int overflow(int depth) {
        if (depth == 1000) {
            Thread.yield();
        }
        return overflow(depth + 1) + 1;
    }

    /** More than keep their pages, each asked for its stack and then for its data. */
    static void crowd() throws InterruptedException {
        CountDownLatch parked = new CountDownLatch(20_000);
        CountDownLatch go = new CountDownLatch(1);
        List<Thread> threads = new ArrayList<>();
        long[] sum = new long[1];
        for (int i = 0; i < 20_000; i++) {
            int number = i;
            threads.add(Thread.startVirtualThread(() -> {
                String text = "thread " + number;
                parked.countDown();
                try {
                    go.await();
                } catch (InterruptedException unexpected) {
                    throw new AssertionError(unexpected);
                }
                sum[0] += text.hashCode();
            }));
        }
        parked.await();
        System.gc();
        System.out.println(ownFrames(threads.get(0)));
        go.countDown();
        for (Thread thread : threads) {
            thread.join();
        }
        System.out.println(sum[0]);
    }

    public static void main(String[] arguments) throws Exception {
        System.setProperty("jdk.virtualThreadScheduler.parallelism", "1");
        System.setProperty("jdk.virtualThreadScheduler.maxPoolSize", "1");
        queuesAndLocks();
        streams();
        if (Runtime.version().feature() >= 25) {
            monitors();
        }
        start(() -> {
            try {
                return overflow(0);
            } catch (StackOverflowError error) {
                return "overflow, and then " + ownFrames(Thread.currentThread());
            }
        }).join();
        start(() -> Thread.currentThread().getThreadGroup().getName()).join();
        crowd();
    }
}
