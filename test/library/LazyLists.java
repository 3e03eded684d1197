import java.util.Iterator;
import java.util.concurrent.FutureTask;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Walks lists that are far larger than the heap. One dead word on a stack would keep a whole one. */
public class LazyLists {
    static final int LENGTH = 120_000;

    static class Lazy {
        final int value;
        final byte[] payload = new byte[1000];
        Lazy next;
        Supplier<Lazy> tail;

        Lazy(int value) {
            this.value = value;
            tail = () -> new Lazy(value + 1);
        }

        synchronized Lazy next() {
            if (next == null) {
                next = tail.get();
                tail = null;
            }
            return next;
        }

        Lazy drop(int count) {
            Lazy at = this;
            while (count-- > 0) {
                at = at.next();
            }
            return at;
        }
    }

    static class Cursor implements Iterator<Integer> {
        Lazy at;

        Cursor(Lazy at) {
            this.at = at;
        }

        @Override
        public boolean hasNext() {
            return at.value < LENGTH;
        }

        @Override
        public Integer next() {
            int value = at.value;
            at = at.next();
            return value;
        }
    }

    static Object escaped;
    static long sum;

    static void throughIterator() {
        Cursor cursor = new Cursor(new Lazy(0));
        escaped = cursor;
        cursor.forEachRemaining(value -> sum += value);
    }

    static void inLoop() {
        for (Lazy at = new Lazy(0); at.value < LENGTH; at = at.next()) {
            sum += at.value;
        }
    }

    static void afterOtherWork() {
        Lazy at = new Lazy(0);
        System.out.println("starts at " + at.value + " and " + at.next().value);
        while (at.value < LENGTH) {
            sum += at.value;
            at = at.next();
        }
    }

    static void fromUnusedLocal() {
        Lazy head = new Lazy(0);
        for (Lazy at = head; at.value < LENGTH; at = at.next()) {
            sum += at.value;
        }
    }

    static void each(Lazy at, IntConsumer action) {
        for (; at.value < LENGTH; at = at.next()) {
            action.accept(at.value);
        }
    }

    static void asArgument() {
        each(new Lazy(0), value -> sum += value);
        each(new Lazy(1).next(), value -> sum -= value / 2);
    }

    static void asReceiver() {
        sum += new Lazy(0).drop(LENGTH).value;
    }

    static Cursor open(String name) {
        Lazy head = new Lazy(name.length());
        System.out.println(name + " " + head.next().value);
        return new Cursor(head);
    }

    static void fromFactory() {
        for (Cursor cursor = open("list"); cursor.hasNext(); ) {
            sum += cursor.next();
        }
    }

    static void afterClearing() {
        Lazy head = new Lazy(0);
        Cursor cursor = new Cursor(head);
        System.out.println(head.next().value);
        head = null;
        cursor.forEachRemaining(value -> sum += value);
    }

    static void inTry() {
        try {
            Iterable<Integer> values = () -> new Cursor(new Lazy(0));
            for (int value : values) {
                sum += value;
            }
        } finally {
            System.out.println("left");
        }
    }

    static void inStream() {
        Lazy[] state = {new Lazy(0)};
        sum += Stream.generate(() -> (state[0] = state[0].next()).value).limit(LENGTH).count();
    }

    static void onThread() throws Exception {
        FutureTask<Void> task =
                new FutureTask<>(
                        () -> {
                            Cursor cursor = new Cursor(new Lazy(0));
                            escaped = cursor;
                            cursor.forEachRemaining(value -> sum += value);
                            return null;
                        });
        new Thread(task).start();
        task.get();
    }

    static void repeatedly() {
        for (int round = 0; round < 2; round++) {
            Cursor cursor = new Cursor(new Lazy(round));
            escaped = cursor;
            cursor.forEachRemaining(value -> sum += value);
        }
    }

    public static void main(String[] args) throws Exception {
        switch (Integer.parseInt(args[0])) {
            case 0 -> throughIterator();
            case 1 -> inLoop();
            case 2 -> afterOtherWork();
            case 3 -> fromUnusedLocal();
            case 4 -> asArgument();
            case 5 -> asReceiver();
            case 6 -> fromFactory();
            case 7 -> afterClearing();
            case 8 -> inTry();
            case 9 -> inStream();
            case 10 -> onThread();
            case 11 -> repeatedly();
            default -> throw new IllegalArgumentException(args[0]);
        }
        System.out.println(sum);
    }
}
