// Also with: -O0

import java.util.concurrent.FutureTask;
import java.util.function.IntSupplier;

/** No thread reads a class's statics before its initialiser has ended, or after it has failed. */
public class InitializationRaces {
    static FutureTask<Integer> reading;
    static IntSupplier survivor;

    /** Gives another thread time to read too early, if it can. */
    static void race(IntSupplier read) {
        reading = new FutureTask<>(read::getAsInt);
        Thread reader = new Thread(reading);
        reader.start();
        try {
            reader.join(50);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    static void attempt(String what, IntSupplier read) {
        try {
            System.out.println(what + ": " + read.getAsInt());
        } catch (LinkageError e) {
            System.out.println(what + ": " + e);
        }
    }

    /** Its object comes from another class, so nothing in the initialiser shows it. */
    static class Indirect implements IntSupplier {
        static int value;

        static {
            race(Factory.make());
            value = 1;
        }

        @Override
        public int getAsInt() {
            return value;
        }
    }

    static class Factory {
        static IntSupplier make() {
            return new Indirect();
        }
    }

    static class Parent {
        static int value;

        static {
            race(Child::read);
            value = 2;
        }
    }

    /** It is initialised, by its own thread, while its superclass still is not. */
    static class Early {
        static int value;

        static {
            Late.touch();
            race(Late::read);
            value = 3;
        }
    }

    static class Child extends Parent {
        static int read() {
            return value;
        }
    }

    static class Late extends Early {
        static void touch() {}

        static int read() {
            return value;
        }
    }

    static class Broken {
        static int value = 4;

        static {
            survivor = new Orphan();
            if (survivor != null) throw new IllegalStateException();
        }
    }

    static class Orphan extends Broken implements IntSupplier {
        static int own = 5;

        @Override
        public int getAsInt() {
            return value;
        }
    }

    // A build may run an initialiser only if nothing can change what it reads.

    static class Counter {
        static int count;
        static final int[] SLOTS = {6};
    }

    static class Snapshot {
        static final int COUNT = Counter.count + Counter.SLOTS[0];
    }

    static class Stamper {
        static {
            Counter.SLOTS[0] += 100;
        }

        static void touch() {}
    }

    public static void main(String[] args) throws Exception {
        attempt("indirect", () -> Indirect.value);
        System.out.println(reading.get());
        attempt("parent", () -> Parent.value);
        System.out.println(reading.get());
        attempt("early", () -> Early.value);
        System.out.println(reading.get());

        attempt("broken", () -> Broken.value);
        attempt("through a subclass", survivor);
        attempt("the subclass itself", () -> Orphan.own);

        Counter.count = 10;
        Counter.SLOTS[0]++;
        System.out.println(Snapshot.COUNT);
        Stamper.touch();
        System.out.println(Counter.SLOTS[0]);
    }
}
