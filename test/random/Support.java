import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.IntUnaryOperator;

/** What the programs of Generator are written against. */
class Support {
    static final Shape[] SHAPES = {new Square(), new Circle(2), new Ring(3), new Circle(-1)};
    static final int[] table = new int[8];
    static final byte[] bytes = new byte[9];
    static final Map<Integer, Integer> counts = new HashMap<>();
    static final List<Relative> leaked = new ArrayList<>();
    static final List<FutureTask<Integer>> races = new ArrayList<>();
    static int shared;
    static Box escaped;
    static Integer kept = 1000;
    static Long wideKept = 3L;
    static Character letterKept = 'a';
    static Pair pairKept;
    private static long hash;

    static final class Box {
        final int fixed;
        int value;
        byte small;
        long wide;
        Box next;

        Box(int start) {
            fixed = start;
            value = start + 1;
        }

        int twice() {
            return value + fixed;
        }

        synchronized void bump() {
            value++;
        }
    }

    record Pair(int left, Integer right) {
        Pair plus(int step) {
            return step == 0 ? this : new Pair(left + step, right);
        }
    }

    interface Shape {
        int measure(int scale);
    }

    static final class Square implements Shape {
        @Override
        public int measure(int scale) {
            return 1000 / scale;
        }
    }

    static class Circle implements Shape {
        final int radius;

        Circle(int radius) {
            this.radius = radius;
        }

        @Override
        public int measure(int scale) {
            return radius * scale;
        }
    }

    static final class Ring extends Circle {
        Ring(int radius) {
            super(radius);
        }

        @Override
        public int measure(int scale) {
            return table[scale & 7]++ - super.measure(scale);
        }
    }

    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failure(int code) {
            super("code " + code);
        }
    }

    interface Method {
        long run(int number, long wide, int[] array, Box box);
    }

    interface Relative {
        int inherited();
    }

    static boolean holdsLockOfInteger(int number) {
        return Thread.holdsLock(number);
    }

    static boolean holdsLockOfLong(long number) {
        return Thread.holdsLock(number);
    }

    static boolean isOdd(int number) {
        return (number & 1) != 0;
    }

    static int sum(int... terms) {
        int sum = 0;
        for (int term : terms) sum = sum * 3 + term;
        return sum;
    }

    static int repeat(int times, IntUnaryOperator step) {
        int result = 1;
        for (int i = 0; i < times; i++) result = step.applyAsInt(result);
        return result;
    }

    static void show(long value) {
        hash = hash * 1_000_003 + value;
    }

    static void show(double value) {
        show(Double.doubleToLongBits(value));
    }

    /** An image's frames of the JDK may differ. */
    static void show(RuntimeException exception) {
        show(exception.getClass().getName().hashCode());
        show(exception.getMessage().hashCode());
        for (StackTraceElement frame : exception.getStackTrace()) {
            if (frame.getClassName().startsWith("java.")) continue;
            show(frame.getMethodName().hashCode() + frame.getLineNumber());
        }
    }

    static void show(LinkageError error) {
        show(error.getClass().getName().hashCode());
    }

    static int shown(int value) {
        show(value);
        return value;
    }

    /** Gives another thread time to read too early, if it can. */
    static void race(Relative relative) {
        FutureTask<Integer> reading = new FutureTask<>(relative::inherited);
        Thread reader = new Thread(reading);
        races.add(reading);
        reader.start();
        try {
            reader.join(5);
        } catch (InterruptedException exception) {
            throw new AssertionError(exception);
        }
    }

    static void meet(String name, Runnable family) {
        hash = 0;
        family.run();
        leaked.forEach(Support::race);
        for (FutureTask<Integer> reading : races) {
            try {
                show(reading.get());
            } catch (ExecutionException | InterruptedException exception) {
                show((LinkageError) exception.getCause());
            }
        }
        leaked.clear();
        races.clear();
        System.out.println(name + " " + Long.toHexString(hash));
    }

    static void exercise(String name, Method method) {
        int[] inputs = {0, 1, 2, 3, 6, 13, -1, -6, 1000, Integer.MAX_VALUE, Integer.MIN_VALUE};
        int failures = 0;
        hash = shared = 0;
        escaped = new Box(9);
        counts.clear();
        Arrays.setAll(table, index -> index * 3 - 4);
        Arrays.fill(bytes, (byte) -3);
        for (int input : inputs) {
            int[] array = {5, input, -2, 9, 1, 4, 0x7fff_fff0, 3, 8};
            Box box = new Box(input);
            try {
                show(method.run(input, input * 0x1_0000_0003L, array, box));
            } catch (RuntimeException exception) {
                show(exception);
                failures++;
            }
            show(Arrays.hashCode(array) + Arrays.hashCode(table) + Arrays.hashCode(bytes));
            show(box.value + box.small + box.wide + shared + kept + counts.hashCode());
        }
        System.out.println(name + " " + Long.toHexString(hash) + ", threw " + failures);
    }
}
