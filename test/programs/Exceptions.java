// Also on other targets: -O2 --static
// Also with: -O0
// Also under: -Xgc:stress

/** Handlers, finally, the exceptions that the JVM throws, and overflowing the stack. */
public class Exceptions {
    interface Action {
        void run() throws Exception;
    }

    record Resource(String name, boolean failsToClose) implements AutoCloseable {
        @Override
        public void close() {
            System.out.println("closing " + name);
            if (failsToClose) throw new IllegalStateException(name);
        }
    }

    static class Node {
        Node next;
        long value;
        int[] cells;

        int length() {
            return 1 + next.length();
        }
    }

    static Object nothing;
    static int depth;

    static void attempt(Action action) {
        try {
            action.run();
            System.out.println("completed");
        } catch (Throwable t) {
            System.out.println(t);
            for (Throwable other : t.getSuppressed()) System.out.println("  suppressed " + other);
        }
    }

    static void thrownByTheMachine() {
        Object[] strings = new String[1];
        Object number = 1;
        Node node = new Node();
        attempt(() -> strings[1] = "");
        attempt(() -> strings[-1] = number);
        attempt(() -> strings[0] = number);
        attempt(() -> System.out.println((String) number));
        attempt(() -> System.out.println((Node) (Object) strings));
        attempt(() -> System.out.println((Runnable) (Object) node));
        attempt(() -> nothing = new int[2][-3]);
        attempt(() -> nothing = new long[0][-1][1]);
        attempt(() -> nothing = new byte[Integer.MAX_VALUE]);
        attempt(node::notify);
    }

    static void nullPointers() {
        Node node = new Node();
        attempt(node::length);
        attempt(() -> node.next.value++);
        attempt(() -> node.cells[0] = 1);
        attempt(() -> depth = node.cells.length);
        attempt(() -> depth = (Integer) nothing);
        attempt(() -> { throw (Exception) nothing; });
        attempt(() -> { synchronized (nothing) { depth++; } });
    }

    @SuppressWarnings("finally")
    static int leave(int how, StringBuilder log) {
        int result = 1;
        for (int round = 0; round < 2; round++) {
            try {
                try {
                    result *= 3;
                    if (how == 0) return result;
                    if (how == 1) break;
                    if (how == 2) continue;
                    if (how == 4) throw new Error();
                    if (how > 4) throw new ArithmeticException();
                } catch (IllegalStateException | ArithmeticException e) {
                    log.append(" caught");
                    if (how == 6) throw new UnsupportedOperationException(e);
                } finally {
                    log.append(" inner ").append(result++);
                }
            } finally {
                log.append(" outer");
                if (how == 4 || how == 6) return -result;
            }
        }
        return result;
    }

    /** The handler must see each local as it was at the instruction that threw. */
    static String localsAtEachThrow(int[] cells, int divisor, Object text) {
        int step = 0;
        double sum = 0.5;
        Node fresh = new Node();
        try {
            fresh.value = ++step;
            sum += cells[1];
            fresh.value = ++step;
            sum *= 100 / divisor;
            fresh.value = ++step;
            sum -= ((String) text).length();
            fresh.value = ++step;
        } catch (RuntimeException e) {
            sum = -sum;
        }
        return step + " " + sum + " " + fresh.value;
    }

    static synchronized void throwHolding(Object lock) {
        synchronized (lock) {
            throw new IllegalArgumentException("holding " + Thread.holdsLock(lock));
        }
    }

    static void resources() {
        try (Resource a = new Resource("a", true); Resource b = new Resource("b", false);
                Resource c = new Resource("c", true)) {
            throw new RuntimeException(a.name() + b.name() + c.name());
        }
    }

    /** Needs every register that calls preserve, and passes some of its arguments on the stack. */
    static double crowded(int level, long a, long b, long c, long d, long e, long f, long g, long h,
            double x, double y) {
        if (level == 0) throw new IllegalStateException();
        long i = a * b, j = c * d, k = e * f;
        double s = x * y, t = x / y, u = x - y, v = x * 3, w = y * 5, z = x * x;
        try {
            s += crowded(level - 1, b, c, d, e, f, g, h, a + 1, y + 1, x);
        } catch (IllegalStateException failure) {
            if (level % 3 == 1) throw failure;
        }
        if (level % 3 == 2) throw new IllegalStateException();
        return a + 2 * b + 3 * c + 5 * d + 7 * e + (f ^ i) + (g ^ j) + (h ^ k)
                + s * t + u * v + w * z + x / y;
    }

    static void forever() {
        forever();
    }

    static void unwindCounting() {
        depth++;
        try {
            unwindCounting();
        } finally {
            depth--;
        }
    }

    static void overflow() {
        Node ring = new Node();
        ring.next = ring;
        attempt(Exceptions::forever);
        attempt(ring::length);
        attempt(Exceptions::unwindCounting);
        System.out.println("depth " + depth);
    }

    public static void main(String[] arguments) throws InterruptedException {
        thrownByTheMachine();
        nullPointers();
        for (int how = 0; how < 7; how++) {
            StringBuilder log = new StringBuilder();
            System.out.println(leave(how, log) + ":" + log);
        }
        System.out.println(localsAtEachThrow(new int[1], 1, ""));
        System.out.println(localsAtEachThrow(new int[] {1, 2}, 0, ""));
        System.out.println(localsAtEachThrow(new int[] {1, 2}, 3, arguments));
        System.out.println(localsAtEachThrow(new int[] {1, 2}, 3, arguments[0]));
        attempt(() -> throwHolding(arguments));
        System.out.println(Thread.holdsLock(arguments) + " " + Thread.holdsLock(Exceptions.class));
        attempt(Exceptions::resources);
        for (int level = 3; level < 10; level += 3) {
            System.out.println((long) crowded(level, level, 2, 3, 4, 5, 6, 7, 8, 1.5, 2.25));
        }
        overflow();
        Thread small = new Thread(null, Exceptions::overflow, "small", 300_000);
        small.start();
        small.join();
        System.exit(42);
    }
}
