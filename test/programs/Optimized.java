import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** What inlining, escape analysis and the removal of checks and polls must leave as it is. */
public class Optimized {
    static volatile boolean stop;
    static Object sink;

    static final class Cell {
        byte small;
        int count;

        synchronized void add(int amount) {
            count += 100 / amount;
            small += (byte) amount;
        }
    }

    /** A handler sees what was stored in an object that never existed. */
    static void localObject(int last) {
        Cell cell = new Cell();
        try {
            for (int amount = 90; amount >= last; amount -= 30) cell.add(amount);
        } catch (ArithmeticException e) {
            System.out.println(e.getStackTrace()[0] + " " + e.getStackTrace()[1]);
        }
        System.out.println(cell.count + " " + cell.small);
    }

    static class Shape {
        int sides(int[] table) {
            return table[0];
        }
    }

    static class Polygon extends Shape {
        @Override
        int sides(int[] table) {
            return table[1];
        }
    }

    static final class Star extends Polygon {
        @Override
        int sides(int[] table) {
            return table[2] * 2;
        }
    }

    /** Type tests that stand for a virtual call add no frame. */
    static void guardedCalls() {
        Shape[] shapes = {new Polygon(), new Shape(), new Shape() {}, new Star(), null};
        for (int[] table : new int[][] {{3, 5}, {3, 5, 7}}) {
            int sum = 0;
            try {
                for (Shape shape : shapes) sum = sum * 100 + shape.sides(table);
            } catch (RuntimeException e) {
                System.out.println(sum + " " + e.getClass() + " " + List.of(e.getStackTrace()));
            }
        }
    }

    static int descend(int depth, IntUnaryOperator bottom) {
        return depth == 0 ? bottom.applyAsInt(depth) : 1 + descend(depth - 1, bottom);
    }

    static void recursion() {
        for (int depth = 0; depth < 4; depth++) {
            System.out.println(descend(depth, zero -> new Throwable().getStackTrace().length));
        }
        try {
            descend(-1, IntUnaryOperator.identity());
        } catch (StackOverflowError e) {
            System.out.println(e.getStackTrace()[1]);
        }
    }

    static final class Early {
        static final int FIRST = Late.peek();
        static final int SECOND = Integer.getInteger("unset", 42);
        static final int THIRD = Late.peek();
    }

    static final class Late {
        static int peek() {
            return Early.SECOND;
        }
    }

    /** An index that wraps round is still checked. */
    static void wrappingIndex(int step) {
        int[] array = new int[10];
        try {
            for (int i = 1; i < array.length; i += step) array[i]++;
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e.getMessage());
        }
    }

    /** An array that nothing uses must still fit. */
    static void unusedArray(int length) {
        try {
            System.out.println(new long[length].length);
        } catch (OutOfMemoryError e) {
            System.out.println(e.getMessage());
        }
    }

    /** Loops that never allocate must let the collector run. */
    static void spinning() throws InterruptedException {
        Object lock = new Object();
        List<Thread> threads = new ArrayList<>();
        threads.add(new Thread(() -> {
            while (!stop) {}
        }));
        threads.add(new Thread(() -> {
            for (int i = 0; i <= Integer.MAX_VALUE && !stop; i++) {
                synchronized (lock) {
                    sink = lock;
                }
            }
        }));
        threads.forEach(Thread::start);
        for (int i = 0; i < 3; i++) {
            Thread.sleep(5);
            System.gc();
        }
        stop = true;
        for (Thread thread : threads) thread.join();
        System.out.println("collected");
    }

    public static void main(String[] args) throws InterruptedException {
        localObject(30);
        localObject(0);
        guardedCalls();
        recursion();
        System.out.println(Early.FIRST + " " + Early.THIRD);
        wrappingIndex(Integer.MAX_VALUE);
        unusedArray(Integer.MAX_VALUE);
        spinning();
    }
}
