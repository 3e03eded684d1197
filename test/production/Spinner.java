import java.lang.management.ManagementFactory;

/** Spends CPU time in known places: a leaf, the C library, a recursion, and another thread. */
public class Spinner {
    static volatile long sink;

    static long leaf(long seed) {
        for (int i = 0; i < 1_000_000; i++) {
            seed = seed * 6364136223846793005L + (seed >>> 29) + i / (seed | 1);
        }
        return seed;
    }

    static int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    static final byte[] FROM = new byte[1 << 22], TO = new byte[1 << 22];

    static void copy() {
        System.arraycopy(FROM, 0, TO, 0, FROM.length);
    }

    /** For a fifth of a second of this thread's own time. */
    static void repeat(Runnable work) {
        long end = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() + 200_000_000;
        while (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() < end) {
            work.run();
        }
    }

    public static void main(String[] arguments) throws Exception {
        repeat(() -> sink = leaf(sink));
        repeat(Spinner::copy);
        Thread other = new Thread(() -> repeat(() -> sink = fibonacci(25)));
        other.start();
        other.join();
        System.out.println("done");
        if (arguments.length > 0) {
            Thread.sleep(60_000);
        }
    }
}
