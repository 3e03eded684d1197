import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import java.util.TreeMap;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Exchanger;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.Phaser;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.RecursiveTask;
import java.util.concurrent.SubmissionPublisher;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicStampedReference;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.StampedLock;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Each family of java.util.concurrent under contention, and races to initialise a class. */
public class Concurrency {
    static final int WORKERS = 4;
    static final int ROUNDS = 2000;
    static final ExecutorService POOL = Executors.newCachedThreadPool();
    static final AtomicInteger INITIALIZATIONS = new AtomicInteger();

    interface Work {
        void run(int worker) throws Exception;
    }

    static class Slow {
        static int value;

        static {
            INITIALIZATIONS.incrementAndGet();
            LockSupport.parkNanos(50_000_000);
            value = 42;
        }
    }

    static class Failing {
        static final int VALUE = Slow.value / (INITIALIZATIONS.get() - 1);
    }

    static class Fibonacci extends RecursiveTask<Integer> {
        private static final long serialVersionUID = 1;
        final int index;

        Fibonacci(int index) {
            this.index = index;
        }

        @Override
        protected Integer compute() {
            if (index < 2) {
                return index;
            }
            Fibonacci other = new Fibonacci(index - 1);
            other.fork();
            return new Fibonacci(index - 2).compute() + other.join();
        }
    }

    static void together(Work work) throws Exception {
        CyclicBarrier start = new CyclicBarrier(WORKERS);
        List<Future<?>> results = new ArrayList<>();
        for (int i = 0; i < WORKERS; i++) {
            results.add(POOL.submit(() -> {
                work.run(start.await());
                return null;
            }));
        }
        for (Future<?> result : results) {
            result.get();
        }
    }

    static void initialization() throws Exception {
        Map<String, Integer> seen = new ConcurrentSkipListMap<>();
        together(worker -> seen.merge("value " + Slow.value, 1, Integer::sum));
        together(worker -> {
            try {
                seen.put("value", Failing.VALUE);
            } catch (LinkageError e) {
                seen.merge(e.getClass().getSimpleName(), 1, Integer::sum);
            }
        });
        System.out.println(seen + " " + INITIALIZATIONS);
    }

    static void pass(BlockingQueue<Integer> queue) throws Exception {
        DoubleAdder sum = new DoubleAdder();
        together(worker -> {
            for (int i = 0; i < ROUNDS; i++) {
                if (worker % 2 == 0) {
                    queue.put(i);
                } else {
                    sum.add(queue.take());
                }
            }
        });
        System.out.println(queue.getClass().getSimpleName() + " " + sum);
    }

    static void structures() throws Exception {
        Map<Integer, Integer> counts = new ConcurrentHashMap<>();
        ConcurrentLinkedDeque<Integer> deque = new ConcurrentLinkedDeque<>();
        AtomicStampedReference<String> stamped = new AtomicStampedReference<>("same", 0);
        StampedLock lock = new StampedLock();
        Phaser phaser = new Phaser(WORKERS);
        int[] guarded = {0};
        together(worker -> {
            for (int i = 0; i < ROUNDS; i++) {
                counts.merge(i, 1, Integer::sum);
                deque.addFirst(i);
                deque.addLast(deque.removeLast());
                for (int old = -1; !stamped.compareAndSet("same", "same", old, old + 1);) {
                    old = stamped.getStamp();
                }
                long stamp = lock.writeLock();
                guarded[0]++;
                lock.unlockWrite(stamp);
                if (i % 100 == 0) {
                    phaser.arriveAndAwaitAdvance();
                }
            }
        });
        System.out.println(counts.values().stream().distinct().toList() + " " + deque.size());
        System.out.println(stamped.getStamp() + " " + guarded[0] + " " + phaser.getPhase());

        Exchanger<String> exchanger = new Exchanger<>();
        Future<String> other = POOL.submit(() -> exchanger.exchange("there"));
        System.out.println(exchanger.exchange("here") + " " + other.get());
    }

    /** The task is done before this thread asks, or else it might run the task itself. */
    static void rethrow(ForkJoinPool pool, RuntimeException failure) throws InterruptedException {
        Future<?> task = pool.submit((Runnable) () -> { throw failure; });
        while (!task.isDone()) {
            Thread.sleep(1);
        }
        try {
            task.get();
        } catch (ExecutionException e) {
            System.out.println(e.getCause() + ", caused by " + e.getCause().getCause());
        }
    }

    static void tasks() throws Exception {
        ForkJoinPool pool = new ForkJoinPool(3);
        System.out.println(pool.invoke(new Fibonacci(20)));
        rethrow(pool, new IllegalArgumentException("has a constructor for causes"));
        rethrow(pool, new ArithmeticException("has a plain constructor"));
        rethrow(pool, new RuntimeException("is not public") {
            private static final long serialVersionUID = 1;
        });
        System.out.println(new TreeMap<>(IntStream.range(0, 100_000).parallel().boxed().collect(
                Collectors.groupingByConcurrent(n -> n % 3, Collectors.counting()))));

        CompletableFuture<String> never = new CompletableFuture<>();
        System.out.println(CompletableFuture.supplyAsync(() -> "async")
                        .thenCombine(never.completeOnTimeout("late", 10, TimeUnit.MILLISECONDS),
                                String::concat)
                        .get());

        List<Integer> received = new ArrayList<>();
        CompletableFuture<Void> consumed;
        try (SubmissionPublisher<Integer> publisher = new SubmissionPublisher<>(POOL, 2)) {
            consumed = publisher.consume(received::add);
            IntStream.range(0, 6).forEach(publisher::submit);
        }
        consumed.get();
        System.out.println(received);
    }

    static void timers() throws Exception {
        CountDownLatch ticks = new CountDownLatch(3);
        new Timer(true).schedule(new TimerTask() {
            @Override
            public void run() {
                ticks.countDown();
            }
        }, 1, 1);
        ticks.await();
        var scheduler = Executors.newSingleThreadScheduledExecutor();
        System.out.println(scheduler.schedule(() -> "scheduled", 5, TimeUnit.MILLISECONDS).get());
        scheduler.shutdown();
    }

    public static void main(String[] args) throws Exception {
        initialization();
        pass(new ArrayBlockingQueue<>(4));
        pass(new LinkedBlockingDeque<>(4));
        pass(new LinkedTransferQueue<>());
        pass(new PriorityBlockingQueue<>());
        pass(new SynchronousQueue<>());
        pass(new SynchronousQueue<>(true));
        structures();
        tasks();
        timers();
        POOL.shutdown();
        System.out.println(POOL.awaitTermination(1, TimeUnit.MINUTES));
    }
}
