// Also with: -O0

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Cleaner;
import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Map;
import java.util.Queue;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** What follows an object's death: queues, cleaners, finalizers and the closing of files. */
public class Cleanup {
    static final AtomicInteger FINALIZED = new AtomicInteger();
    static final Queue<Mortal> REVIVED = new ConcurrentLinkedQueue<>();

    static volatile Object garbage;

    static class Mortal {
        final int[] weight;

        Mortal() {
            this(1);
        }

        Mortal(int weight) {
            this.weight = new int[] {weight};
        }

        @Override
        @SuppressWarnings("deprecation")
        protected void finalize() {
            FINALIZED.addAndGet(weight[0]);
        }
    }

    static class Phoenix extends Mortal {
        Phoenix() {
            super(100);
        }

        @Override
        @SuppressWarnings("deprecation")
        protected void finalize() {
            super.finalize();
            REVIVED.add(this);
            throw new IllegalStateException("ignored");
        }
    }

    static class Twin extends Mortal implements Cloneable {
        Twin() {
            super(1000);
        }

        void split() {
            try {
                clone();
            } catch (CloneNotSupportedException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    static class Refusing {
        Refusing() {
            throw new IllegalArgumentException();
        }
    }

    /** It is registered once Object's constructor has run, and so even if it is never whole. */
    static class Stillborn extends Refusing {
        @Override
        @SuppressWarnings("deprecation")
        protected void finalize() {
            FINALIZED.addAndGet(10_000);
        }
    }

    /** Nothing else keeps this initialiser from running at build time. */
    static class Early {
        static Object held = new Object();
        static final WeakReference<Object> WATCHER = new WeakReference<>(held);
    }

    /** The stack of a thread that has ended holds on to nothing. */
    static void elsewhere(Runnable task) throws InterruptedException {
        Thread thread = new Thread(task);
        thread.start();
        thread.join();
    }

    static boolean eventually(BooleanSupplier condition) throws InterruptedException {
        for (int round = 0; round < 500 && !condition.getAsBoolean(); round++) {
            System.gc();
            Thread.sleep(10);
        }
        return condition.getAsBoolean();
    }

    static int openFiles() {
        return new File("/proc/self/fd").list().length;
    }

    static void abandonFiles() {
        try {
            for (int i = 0; i < 50; i++) {
                new FileOutputStream("abandoned").write(i);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void polling() throws InterruptedException {
        Map<Object, String> table = new WeakHashMap<>();
        Object kept = new Object();
        table.put(kept, "kept");
        elsewhere(() -> table.put(new Object(), "lost"));
        System.out.println(eventually(() -> table.size() == 1) + " " + table.get(kept));

        elsewhere(() -> Early.held = null);
        System.out.println("static cleared " + eventually(() -> Early.WATCHER.refersTo(null)));

        int before = openFiles();
        elsewhere(Cleanup::abandonFiles);
        System.out.println("files closed " + eventually(() -> openFiles() <= before + 2));
    }

    static void waiting() throws InterruptedException {
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        Object[] holder = new Object[1];
        elsewhere(() -> holder[0] = new PhantomReference<>(new Object(), queue));
        Thread waiter = new Thread(() -> {
            try {
                System.out.println("removed " + (queue.remove() == holder[0]));
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        });
        waiter.start();
        eventually(() -> !waiter.isAlive());

        AtomicInteger cleaned = new AtomicInteger();
        Cleaner cleaner = Cleaner.create();
        elsewhere(() -> cleaner.register(new Object(), cleaned::incrementAndGet));
        System.out.println("cleaned " + eventually(() -> cleaned.get() == 1));
    }

    static void finalizers() throws InterruptedException {
        Supplier<Mortal> maker = Mortal::new;
        WeakReference<?>[] weak = new WeakReference<?>[1];
        elsewhere(() -> {
            maker.get();
            new Mortal(10);
            new Twin().split();
            weak[0] = new WeakReference<>(new Phoenix());
            try {
                new Stillborn();
            } catch (IllegalArgumentException expected) {
                return;
            }
        });
        eventually(() -> FINALIZED.get() >= 12_111 && !REVIVED.isEmpty());
        elsewhere(() -> System.out.println(REVIVED.remove().weight[0] + " " + weak[0].get()));
        System.gc();
        System.runFinalization();
        System.out.println("each finalized once " + FINALIZED + " " + REVIVED.size());
    }

    static void nap() {
        try {
            Thread.sleep(Long.MAX_VALUE);
        } catch (InterruptedException e) {
            System.out.println(e.getMessage());
        }
    }

    static void otherStacks() throws InterruptedException {
        Thread sleeper = new Thread() {
            @Override
            public void run() {
                nap();
            }
        };
        sleeper.start();
        eventually(() -> sleeper.getState() == Thread.State.TIMED_WAITING);
        System.out.println(
                Arrays.stream(sleeper.getStackTrace()).map(each -> each.getMethodName()).toList());
        System.out.println(Thread.getAllStackTraces().get(sleeper)[1]);
        sleeper.interrupt();
        sleeper.join();
        System.out.println(sleeper.getStackTrace().length);
    }

    static void collectTwice() {
        for (int i = 0; i < 2; i++) {
            System.gc();
        }
    }

    /** A local holds its object until it is set again, and no longer. */
    static void locals(int rounds) {
        Object held = new Object();
        WeakReference<Object> weak = new WeakReference<>(held);
        System.gc();
        System.out.println("held " + (weak.get() != null));
        held = null;
        Runtime.getRuntime().gc();
        System.out.println("dropped " + (weak.get() == null));

        int[] sums = new int[rounds];
        for (int round = 0; round < rounds; round++) {
            int[] numbers = new int[1000 + round];
            weak = new WeakReference<>(numbers);
            int length = numbers.length;
            collectTwice();
            boolean wasHeld = weak.get() != null;
            numbers = null;
            try {
                collectTwice();
                sums[round] = length / round;
            } catch (ArithmeticException exception) {
                sums[round] = -length;
            }
            System.out.println(wasHeld + " " + (weak.get() == null) + " " + sums[round]);
        }
        // At the head of this loop, the slot of its variable holds a reference or an int.
        {
            String stale = "a" + rounds;
            System.out.println(stale);
        }
        while (rounds-- > 0) {
            System.gc();
            int fresh = rounds * 2;
            System.out.println(fresh);
        }
    }

    static void interned() throws InterruptedException {
        WeakReference<?>[] weak = new WeakReference<?>[1];
        elsewhere(() -> weak[0] = new WeakReference<>(("passing " + weak.length).intern()));
        String kept = ("lasting " + weak.length).intern();
        System.out.println("interned freed " + eventually(() -> weak[0].refersTo(null)));
        System.out.println("interned kept " + (kept == ("lasting " + weak.length).intern()));
    }

    /** Until a collection that nobody has asked for. */
    static void churn() {
        WeakReference<Object> canary = new WeakReference<>(new Object());
        for (int megabytes = 0; megabytes < 4000 && !canary.refersTo(null); megabytes++) {
            for (int i = 0; i < 1000; i++) {
                garbage = new byte[1000];
            }
        }
    }

    /** Neither object is used again, as with the lock on a file that a service takes. */
    static void serve(Object parameter, WeakReference<Object> ofParameter) {
        Object local = new int[10];
        WeakReference<Object> ofLocal = new WeakReference<>(local);
        Object[] wrapper = {local};
        local = null;
        churn();
        churn();
        System.out.println("serving " + !ofParameter.refersTo(null) + " " + !ofLocal.refersTo(null));
    }

    public static void main(String[] args) throws InterruptedException {
        Object lock = new Object();
        serve(lock, new WeakReference<>(lock));
        interned();
        locals(args.length);
        polling();
        waiting();
        finalizers();
        otherStacks();
    }
}
