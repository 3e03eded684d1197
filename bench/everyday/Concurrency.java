import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** Locks and concurrent collections without contention, in a program that has had a second thread. */
final class Concurrency {
    private int guarded;

    private Concurrency() {}

    static void addAll() throws InterruptedException {
        Thread second = new Thread(() -> {});
        second.start();
        second.join();

        Concurrency counter = new Concurrency();
        Lock lock = new ReentrantLock();
        AtomicLong atomic = new AtomicLong();
        AtomicReferenceArray<Object> slots = new AtomicReferenceArray<>(8);
        LongAdder adder = new LongAdder();
        ThreadLocal<String> local = ThreadLocal.withInitial(() -> "mine");
        Map<Integer, String> map = new ConcurrentHashMap<>();
        Queue<Object> linked = new ConcurrentLinkedQueue<>();
        Queue<Object> blocking = new LinkedBlockingQueue<>();
        Everyday.add("synchronized", i -> counter.next());
        Everyday.add("ReentrantLock", i -> counter.nextUnder(lock));
        Everyday.add("AtomicLong", i -> atomic.incrementAndGet());
        Everyday.add("AtomicReferenceArray", i -> slots.getAndSet(i & 7, lock) == null ? 0 : 1);
        Everyday.add("LongAdder", i -> {
            adder.increment();
            return 1;
        });
        Everyday.add("ThreadLocal.get", i -> local.get().length());
        Everyday.add("ConcurrentHashMap.computeIfAbsent", i -> map.computeIfAbsent(i & 127, String::valueOf).length());
        Everyday.add("ConcurrentLinkedQueue", i -> passThrough(linked));
        Everyday.add("LinkedBlockingQueue", i -> passThrough(blocking));
        Everyday.add("CompletableFuture", i ->
                CompletableFuture.completedFuture(i).thenApply(n -> n + 1).thenCompose(CompletableFuture::completedFuture).join());
    }

    private synchronized int next() {
        return guarded++ & 1;
    }

    private int nextUnder(Lock lock) {
        lock.lock();
        try {
            return Integer.signum(++guarded);
        } finally {
            lock.unlock();
        }
    }

    private static int passThrough(Queue<Object> queue) {
        queue.add(queue);
        return queue.remove() == queue ? 1 : 0;
    }
}
