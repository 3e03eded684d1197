// Also on other targets: -O2
// Also with: -O0

import java.util.List;
import java.util.function.Supplier;

/** Stack traces keep their lines through inlining, lambdas, bridges, initialisers and threads. */
public class Traces {
    interface Source<T> {
        T get(int index);

        default T first() {
            return get(0);
        }
    }

    static class Cells implements Source<Integer> {
        final int[] cells;

        Cells(int size) {
            cells = new int[size];
        }

        @Override
        public Integer get(int index) {
            return cells[index];
        }
    }

    static class Broken {
        static final int VALUE = outer(0);
    }

    static class Quiet extends RuntimeException {
        private static final long serialVersionUID = 1;

        Quiet(boolean hasTrace) {
            super("quiet", null, true, hasTrace);
        }
    }

    static int inner(int divisor) {
        return 100 / divisor;
    }

    static int middle(int divisor) {
        return inner(divisor) + 1;
    }

    static int outer(int divisor) {
        return middle(divisor + 1)
                + middle(divisor);
    }

    /** An optimiser would like to merge the two branches. */
    static int twins(boolean left, int divisor) {
        if (left) {
            return inner(divisor);
        } else {
            return inner(divisor);
        }
    }

    static Throwable descend(int depth) {
        return depth == 0 ? new Throwable("deep") : descend(depth - 1);
    }

    static void größe() {
        StackTraceElement here = new Throwable().getStackTrace()[0];
        System.out.println(here.getClassName() + " " + here.getMethodName() + " "
                + here.getFileName() + " " + here.getLineNumber() + " " + here.getModuleName());
    }

    static void show(Supplier<Object> action) {
        try {
            if (action.get() instanceof Throwable made) made.printStackTrace();
        } catch (RuntimeException | Error e) {
            e.printStackTrace();
        }
    }

    static void wrap(int zero) {
        try {
            outer(zero);
        } catch (ArithmeticException e) {
            RuntimeException wrapper = new IllegalStateException("wrapped", e);
            wrapper.addSuppressed(descend(1));
            throw wrapper;
        }
    }

    public static void main(String[] arguments) throws InterruptedException {
        int zero = arguments[1].length();
        show(() -> outer(zero));
        show(() -> outer(zero - 1));
        show(() -> twins(zero == 0, zero));
        show(() -> twins(zero != 0, zero));
        show(() -> new Cells(zero - 1));
        show(new Cells(zero)::first);
        show(() -> Broken.VALUE);
        show(() -> new Quiet(true));
        show(() -> new Quiet(false));
        show(() -> descend(3).fillInStackTrace());
        show(() -> descend(3));
        show(() -> {
            List.of(1, zero).forEach(Traces::inner);
            return null;
        });
        größe();
        System.out.println(descend(2000).getStackTrace().length);
        System.out.println(Thread.currentThread().getStackTrace()[1]);

        Thread worker = new Thread(() -> wrap(zero), "worker");
        worker.start();
        worker.join();
        wrap(zero);
    }
}
