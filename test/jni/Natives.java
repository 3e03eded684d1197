import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;

/** Every part of JNI, through natives.c. It prints what `java` prints. */
public class Natives {
    static class Base {
        boolean flag;
        byte tiny;
        char letter;
        short small;
        volatile int count;
        long large;
        float light;
        double heavy;
        Object other;
        static long total;
        static String title = "none";

        String greet(int times) {
            return "base " + times;
        }

        @Override
        public String toString() {
            return flag + " " + tiny + " " + (int) letter + " " + small + " " + count + " " + large
                    + " " + light + " " + heavy + " " + other + " " + total + " " + title;
        }
    }

    static final class Derived extends Base {
        Derived(long large, float light) {
            this.large = large;
            this.light = light;
        }

        @Override
        String greet(int times) {
            return "derived " + times;
        }
    }

    /** The build must not run this, and take the failure for the answer. */
    static final class Probe {
        static final boolean IS_LOADED = load();

        static boolean load() {
            try {
                System.loadLibrary("natives");
                return truth(1);
            } catch (UnsatisfiedLinkError absent) {
                return false;
            }
        }
    }

    static final AtomicInteger visits = new AtomicInteger();

    static native double spill(byte a, float b, short c, double d, char e, float f, int g, double h,
            long i, float j, boolean k, double l, Object m, float n, int o, double p, float q,
            long r, double s, byte t);

    static native boolean truth(int bits);

    static native byte narrow(int bits);

    static native char narrow(long bits);

    static native String über_all(String[][] words);

    static native Base fields();

    static native String calls(Base base);

    static native String strings(String text);

    static native Object[] arrays(int[] numbers, double[] held);

    static native ByteBuffer buffers(ByteBuffer direct, ByteBuffer inHeap);

    static native Object reflect(Method method, Field field, boolean wantsField);

    static native void misuse(int which, Object[] strings);

    static native int recurse(int depth);

    static native void remember(Object strong, Object weak);

    static native String recall();

    static native void threads(int count);

    static native void crash(int how, Base base);

    synchronized native boolean locks(Object other);

    static native int registered();

    static native void unregister();

    static native void absent(Derived[] unused);

    static String mixed(boolean z, byte b, char c, short s, int i, long j, float f, double d, Object o) {
        return " " + z + b + c + s + i + j + f + d + o;
    }

    static void churn() {
        Object[] ring = new Object[64];
        for (int i = 0; i < 100_000; i++) ring[i & 63] = new int[i & 15];
        System.gc();
    }

    static int descend(int depth) {
        if (depth == 3) {
            churn();
            System.out.println(Arrays.toString(Arrays.copyOf(new Throwable().getStackTrace(), 7)));
        }
        StringBuilder own = new StringBuilder().append(depth);
        int below = depth == 3 ? 0 : recurse(depth + 1);
        return below + own.length();
    }

    static void visit(String word) {
        Thread self = Thread.currentThread();
        if (visits.incrementAndGet() % 500 == 1) {
            System.out.println(word + " " + self.getName() + " " + self.isDaemon() + " "
                    + self.getThreadGroup().getName() + " " + new Throwable().getStackTrace().length);
        }
    }

    /** Threads cross in both directions, with objects in their frames, while others collect. */
    static void race() throws Exception {
        Thread[] racers = new Thread[3];
        for (int i = 0; i < racers.length; i++) {
            Runnable task = () -> {
                for (int round = 0; round < 20_000; round++) {
                    String word = Integer.toString(round);
                    String found = über_all(new String[][] {null, {null, word}});
                    if (found != word || Integer.parseInt(found) != round) System.exit(1);
                    if (round % 100 == 0 && !new Natives().locks(word)) System.exit(2);
                }
            };
            if (i > 0 && Runtime.version().feature() >= 21) {
                Method start = Thread.class.getMethod("startVirtualThread", Runnable.class);
                racers[i] = (Thread) start.invoke(null, task);
            } else {
                racers[i] = new Thread(task);
                racers[i].start();
            }
        }
        for (Thread racer : racers) racer.join();
    }

    static boolean holds(Object monitor) {
        Thread.yield();
        return Thread.holdsLock(monitor);
    }

    static void show(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Throwable failure) {
            System.out.println(failure);
        }
    }

    static void showFailure(Runnable action) {
        show(() -> {
            action.run();
            return "no failure";
        });
    }

    static void references() {
        remember(new StringBuilder("strong"), new StringBuilder("weak"));
        System.out.println(recall());
    }

    public static void main(String[] arguments) throws Exception {
        showFailure(() -> System.load("relative.so"));
        showFailure(() -> System.load("/absent/libabsent.so"));
        showFailure(() -> System.loadLibrary("a/b"));
        showFailure(() -> truth(1));
        System.out.println(Probe.IS_LOADED);
        System.loadLibrary("natives");
        if (arguments.length > 0) {
            crash(Integer.parseInt(arguments[0]), new Base());
            return;
        }

        System.out.println(spill((byte) -1, 2, (short) -3, 4, '\uffff', 6, -7, 8, 1L << 33, 10, true,
                12, "m", 14, -15, 16, 17, -18, 19, (byte) -20));
        System.out.println(truth(2) + " " + truth(256) + " " + narrow(0x1ff) + " " + (int) narrow(-1L));
        System.out.println(über_all(new String[][] {{"a"}, {"b", "c"}}));
        System.out.println(fields() + " " + calls(new Derived(1, 2)));
        System.out.println(Arrays.toString(strings("a\0é€\ud83d\ude00").chars().toArray()));
        int[] numbers = {1, 2, 3, 4};
        double[] held = {0.5};
        System.out.println(Arrays.deepToString(arrays(numbers, held)) + Arrays.toString(numbers) + held[0]);
        ByteBuffer made = buffers(ByteBuffer.allocateDirect(5).put(0, (byte) 9), ByteBuffer.allocate(1));
        System.out.println(made + " " + made.get(0) + " " + made.get(1));
        Method greet = Base.class.getDeclaredMethod("greet", int.class);
        Field total = Base.class.getDeclaredField("total");
        System.out.println(reflect(greet, total, false) + " " + reflect(greet, total, true));
        for (int which = 0; which < 14; which++) {
            int chosen = which;
            showFailure(() -> misuse(chosen, new String[1]));
        }

        System.out.println(recurse(0));
        showFailure(() -> recurse(4));
        Thread holder = new Thread(Natives::references);
        holder.start();
        holder.join();
        churn();
        System.out.println(recall());
        race();
        threads(500);
        System.out.println(visits + " " + new Natives().locks(new Object()));

        System.out.println(registered());
        unregister();
        show(Natives::registered);
        showFailure(() -> absent(null));
    }
}
