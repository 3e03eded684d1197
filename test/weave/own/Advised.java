import aotc.weave.*;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;

/** Checks aotc.weave's advice from the inside. */
public class Advised {
    static final List<String> log = new ArrayList<>();

    /** Compares what has been logged since the last call. */
    static void expect(String... lines) {
        if (!log.equals(List.of(lines))) {
            throw new AssertionError(log + ", not " + List.of(lines));
        }
        log.clear();
    }

    static void note(Object value) {
        log.add(String.valueOf(value));
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException failure) {
            note(failure.getClass().getSimpleName());
        }
    }

    static void patterns() {
        Shapes shapes = new Shapes();
        shapes.one(1);
        shapes.one(2, "more");
        shapes.one(3L);
        expect("any 1", "exact 1", "any 2");
        Shapes.größe(new int[0], 'c', 1.5);
        expect("java.lang.String[] Advised$Shapes.größe(int[],char,double)", "größe null c 1.5");
        ((Comparable<Shapes>) shapes).compareTo(shapes);
        expect("compareTo on itself: true");
    }

    static class Shapes implements Comparable<Shapes> {
        void one(int number) {}

        void one(int number, String more) {}

        void one(long number) {}

        static String[] größe(int[] numbers, char letter, double real) {
            return null;
        }

        @Override
        public int compareTo(Shapes other) {
            return 0;
        }
    }

    static void order() {
        Ordered.run(false);
        expect("A before", "A around", "B before", "run", "B after", "A proceeded", "A after");
        attempt(() -> Ordered.run(true));
        expect("A before", "A around", "B before", "run", "B after", "A after",
                "ArithmeticException");
    }

    static class Ordered {
        static void run(boolean fails) {
            note("run");
            if (fails) throw new ArithmeticException();
        }
    }

    static void proceeding() {
        Sums sums = new Sums();
        note(sums.add(1, 2));
        expect("locked true", "30");
        attempt(() -> sums.add(-1, 0));
        attempt(() -> sums.add(-2, 0));
        attempt(() -> sums.add(-3, 0));
        attempt(sums::early);
        expect("IllegalArgumentException", "ClassCastException", "NullPointerException",
                "IllegalStateException");
        note(sums.callers());
        expect("[callers, pass, proceeding]");
    }

    static class Sums {
        synchronized long add(int first, long second) {
            note("locked " + Thread.holdsLock(this));
            return first + second;
        }

        void early() {}

        String callers() {
            StackTraceElement[] frames = new Throwable().getStackTrace();
            String[] names = new String[3];
            for (int index = 0; index < names.length; index++) {
                names[index] = frames[index].getMethodName();
            }
            return Arrays.toString(names);
        }
    }

    static void instances() throws InterruptedException {
        note(PerMethod.made.get());
        CountDownLatch start = new CountDownLatch(1);
        Thread[] threads = new Thread[8];
        for (int index = 0; index < threads.length; index++) {
            threads[index] = new Thread(() -> {
                try {
                    start.await();
                } catch (InterruptedException impossible) {
                    throw new AssertionError(impossible);
                }
                Raced.first();
            });
            threads[index].start();
        }
        start.countDown();
        for (Thread thread : threads) thread.join();
        note(PerMethod.made.get() + " " + Raced.first());
        note(Raced.second() + " " + PerMethod.made.get());
        Holder.helper();
        expect("0", "1 9", "1 2", "constructing", "helper", "advising helper", "helper");
    }

    static class Raced {
        static int first() {
            return 0;
        }

        static int second() {
            return 0;
        }
    }

    static void exemptions() {
        Shielded.helper();
        IntSupplier lambda = Lambdas.make();
        lambda.getAsInt();
        note(Lambdas.hasResource("note.txt"));
        expect("wild make", "wild hasResource", "true");
    }

    static class Lambdas {
        static IntSupplier make() {
            return () -> 1;
        }

        /** The file is in the image only if its name flows through the advice. */
        static boolean hasResource(String name) {
            return Advised.class.getResourceAsStream(name) != null;
        }
    }

    static void library() {
        new Stack<String>().push("x");
        new BitSet().flip(3);
        note(Math.sqrt(log.size() + 1763));
        note(Mapped.MAP.size());
        expect("push x", "sqrt 1764.0", "42.0", "put mapped", "1");
    }

    static class Mapped {
        static final Map<String, Integer> MAP = new HashMap<>();

        static {
            MAP.put("mapped", 1);
        }
    }

    static void initializers() {
        note("first");
        note(Loud.VALUE + " " + Quiet.VALUE);
        expect("first", "loud", "1 12");
    }

    static class Loud {
        static final int VALUE = compute();

        static int compute() {
            return 1;
        }
    }

    static class Quiet {
        static final int VALUE = compute();

        static int compute() {
            return 2;
        }
    }

    /** The test looks for allocations in its graph. */
    static class Free {
        static long total;

        static int work(int first, double second) {
            return first + (int) second;
        }
    }

    @interface Timed {
        String value();
    }

    interface Store {
        int load(int key);

        default void flush() {}
    }

    static class Disk implements Store {
        Disk(int size) {
            note("disk of " + size);
        }

        @Override
        public int load(int key) {
            return key;
        }

        @Timed("spin")
        void spin() {}
    }

    static class Tape extends Disk {
        Tape() {
            super(9);
        }

        void rewind() {}
    }

    static void selections() {
        Tape tape = new Tape();
        expect("making 9", "disk of 9");
        Store store = tape;
        note(store.load(4));
        store.flush();
        expect("store load", "4", "store flush");
        tape.spin();
        tape.rewind();
        expect("timed spin of 1", "a disk's rewind");
    }

    public static void main(String[] arguments) throws InterruptedException {
        patterns();
        selections();
        order();
        proceeding();
        instances();
        exemptions();
        library();
        initializers();
        note(Free.work(1000, 1) + " " + Free.total);
        expect("1001 1001");
        System.out.println("all as expected");
    }
}

class Patterns {
    @RunBefore
    @JoinPoint(returns = "void", type = "Advised.Shapes", method = "o?e")
    static void any(int number, Context context) {
        Advised.note("any " + number);
    }

    @RunBefore
    @JoinPoint(type = "*$Shapes", parameters = ParameterFlag.MATCH_EXACT)
    static void exact(int number, Context context) {
        Advised.note("exact " + number);
    }

    @RunAfter
    @JoinPoint(returns = "*.String[]", method = "gr??e")
    static void describe(Context context) {
        Object[] arguments = context.arguments();
        Advised.note(context.signature());
        Advised.note(context.methodName() + " " + context.target() + " " + arguments[1] + " "
                + arguments[2]);
    }

    @RunBefore
    @JoinPoint(method = "compareTo")
    static void once(Context context) {
        Advised.note("compareTo on itself: " + (context.target() == context.arguments()[0]));
    }

    @RunBefore
    @JoinPoint(type = "Unused", method = "never")
    static void unreached(Context context) {}

    @RunBefore
    @JoinPoint(type = "java.util.zip.Adler32", method = "reset")
    static void unreachedInLibrary(Context context) {}

    @RunBefore
    @JoinPoint(type = "Unused", method = "misspelt")
    static void unmatched(int number, Context context) {}
}

class Unused {
    void never() {}
}

class OrderB {
    @RunBefore
    @JoinPoint(type = "*Ordered")
    static void before(Context context) {
        Advised.note("B before");
    }

    @RunAfter
    @JoinPoint(type = "*Ordered")
    static void after(Context context) {
        Advised.note("B after");
    }
}

class OrderA {
    @RunAfter
    @JoinPoint(type = "*Ordered")
    static void after(Context context) {
        Advised.note("A after");
    }

    @RunBefore
    @JoinPoint(type = "*Ordered")
    static void before(Context context) {
        Advised.note("A before");
    }

    @RunAround
    @JoinPoint(type = "*Ordered")
    static void around(Context context) throws Throwable {
        Advised.note("A around");
        context.proceed();
        Advised.note("A proceeded");
    }
}

class Proceeding {
    @RunAround
    @JoinPoint(type = "*Sums", method = "add")
    static Object scale(int first, long second, Context context) throws Throwable {
        return switch (first) {
            case -1 -> context.proceed(1);
            case -2 -> context.proceed(1, "two");
            case -3 -> null;
            default -> context.proceed(10 * first, 10 * second);
        };
    }

    @RunBefore
    @JoinPoint(type = "*Sums", method = "early")
    static void tooEarly(Context context) throws Throwable {
        context.proceed();
    }

    @RunAround
    @JoinPoint(type = "*Sums", method = "callers")
    static String pass(Context context) throws Throwable {
        return (String) context.proceed();
    }
}

class PerMethod {
    static final AtomicInteger made = new AtomicInteger();
    private final AtomicInteger calls = new AtomicInteger();

    private PerMethod() throws InterruptedException {
        made.incrementAndGet();
        Thread.sleep(20);
    }

    @RunAround
    @JoinPoint(type = "*Raced")
    private int count(Context context) {
        return calls.incrementAndGet();
    }
}

/** Its advice matches all its methods, and its constructor calls the one that is no advice. */
class Holder {
    Holder() {
        Advised.note("constructing");
        helper();
    }

    static void helper() {
        Advised.note("helper");
    }

    @RunBefore
    @JoinPoint(type = "Holder")
    void advise(Context context) {
        Advised.note("advising " + context.methodName());
    }
}

@Aspect
class Shielded {
    static void helper() {}

    @RunBefore
    @JoinPoint(type = "Shielded")
    static void onItself(Context context) {
        Advised.note("shielded " + context.methodName());
    }

    @RunBefore
    @JoinPoint(type = "*Lambdas")
    static void wild(Context context) {
        Advised.note("wild " + context.methodName());
    }
}

class Library {
    static int puts;

    @RunBefore
    @JoinPoint(type = "java.util.St*", method = "push")
    static void push(Object item, Context context) {
        Advised.note("push " + item);
    }

    @RunBefore
    @JoinPoint(type = "java.*.BitSet", method = "flip")
    static void withoutPackage(Context context) {
        Advised.note("flip");
    }

    /** The JDK's initialisers call this method too, and some of them must run at build time. */
    @RunBefore
    @JoinPoint(type = "java.util.HashMap", method = "put")
    static void put(Object key, Context context) {
        puts++;
        if ("mapped".equals(key)) Advised.note("put " + key);
    }

    /** The jdk plugin replaces this method too. */
    @RunBefore
    @JoinPoint(type = "java.lang.Math", method = "sqrt")
    static void root(double number, Context context) {
        Advised.note("sqrt " + number);
    }
}

class Selecting {
    @RunBefore
    @JoinPoint(type = "Advised.Disk", method = "<init>")
    static void constructor(int size, Context context) {
        Advised.note("making " + size);
    }

    @RunBefore
    @JoinPoint(type = "Advised.Store")
    static void throughInterface(Context context) {
        Advised.note("store " + context.methodName());
    }

    @RunBefore
    @JoinPoint(annotatedWith = "Advised.Timed")
    static void annotated(Context context) {
        String name = context.annotation(Advised.Timed.class).value();
        Advised.note("timed " + name + " of " + context.annotations().length);
    }

    @RunBefore
    @JoinPoint(subtypeOf = "Advised.Store", method = "re*")
    static void subtype(Context context) {
        Advised.note("a disk's " + context.methodName());
    }
}

class Initializing {
    @RunBefore
    @JoinPoint(type = "*Loud")
    static void loud(Context context) {
        Advised.note("loud");
    }

    @RunAround
    @JoinPoint(type = "*Quiet")
    static int quiet(Context context) throws Throwable {
        return 10 + (Integer) context.proceed();
    }
}

class Ignoring {
    @RunBefore
    @JoinPoint(type = "*Free")
    static void before(int first, Context context) {
        Advised.Free.total += first;
    }

    @RunAfter
    @JoinPoint(type = "*Free")
    void after(Context context) {
        Advised.Free.total++;
    }
}
