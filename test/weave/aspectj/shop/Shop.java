package shop;

import java.io.IOException;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.function.IntSupplier;
import org.aspectj.lang.Aspects;

/** The program that the aspects advise. Its image must print what it prints when ajc weaves it. */
public class Shop {
    enum Size { SMALL, LARGE }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Note {
        String value();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Inherited
    @interface Priced {
        long cents() default 5;
        Size size() default Size.SMALL;
        Class<?>[] types() default {};
        int[] codes() default {1, 2};
        Note note() default @Note("none");
    }

    interface Store<T> {
        Object put(T item);

        default String label() {
            return "store";
        }
    }

    static class Named {
        @Override
        public String toString() {
            return getClass().getName();
        }
    }

    @Priced(cents = 7, size = Size.LARGE, types = {int.class, String[].class})
    static class Shelf extends Named {
        static int made;
        @Note("the \"count\"\n") protected int count;
        final int limit;

        Shelf(int count) {
            this.count = count;
            limit = 9;
            made++;
        }

        static void inspect() {}

        protected synchronized void clear() throws IOException {
            count = 0;
        }

        void inherited() {}
    }

    static class Rack extends Shelf implements Store<String> {
        private String last;

        Rack() {
            this(new Shelf(made).count > 0 ? 1 : 2, "first");
        }

        Rack(int count, String last) {
            super(count);
            this.last = last;
        }

        @Override
        @Priced(note = @Note("put"))
        public String put(String item) {
            IntSupplier later = () -> count;
            return last + item + later.getAsInt();
        }

        @Override
        protected void clear() throws IOException {
            super.clear();
            inherited();
            new Object() {
                void peek() {
                    last = null;
                }
            }.peek();
        }
    }

    static class Values {
        static int number(int value) { return value; }
        static Integer boxed(Integer value) { return value; }
        static Object any(Object value) { return value; }
        static String text(String value) { return value; }
        static char letter(char value) { return value; }
        static void nothing() {}
        static void many(double first, String... rest) {}
        static void array(double first, String[] rest) {}
        static void fail(RuntimeException failure) { throw failure; }
    }

    static class Flow {
        static void outer(String name, int depth) {
            if (depth > 0) outer(name + "'", depth - 1);
            inner(depth);
        }

        static void inner(int depth) {
            if (depth < 0) throw new IllegalArgumentException();
        }

        static void spawn() throws InterruptedException {
            Thread thread = new Thread(() -> inner(7));
            thread.start();
            thread.join();
        }
    }

    static class Till {
        final String name;
        long total;
        volatile int open;

        Till(String name) {
            this.name = name;
            if (name.isEmpty()) throw new IllegalStateException("no name");
        }

        long add(long amount, String why) {
            System.out.println(name + " adds " + amount + " for " + why);
            return total += amount;
        }

        long pass(Till other) { return other.add(1, "passing"); }
        int skipped() { return 3; }
        synchronized void locked() {}
        void ordered() { System.out.println("ordered"); }

        @Override
        public String toString() { return "till " + name; }
    }

    static class Late {
        static { System.out.println("Late is initialised"); }

        Late(boolean flag) {}
    }

    static void shapes() throws IOException {
        Rack rack = new Rack();
        Store<String> store = rack;
        store.put("a");
        rack.put("b");
        rack.label();
        rack.clear();
        Rack.inspect();
        rack.count++;
        rack.hashCode();
    }

    static void values() {
        Values.number(1);
        Values.boxed(2);
        Values.any(3);
        Values.any("four");
        Values.any(null);
        Values.text(null);
        Values.letter('c');
        Values.nothing();
        Values.many(1.5, "x");
        Values.array(2.5, null);
        for (RuntimeException failure :
                new RuntimeException[] {new IllegalStateException(), new ArithmeticException()}) {
            try {
                Values.fail(failure);
            } catch (RuntimeException caught) {
                System.out.println("caught " + caught);
            }
        }
    }

    static void flows() throws InterruptedException {
        Flow.inner(9);
        Flow.outer("a", 1);
        try {
            Flow.outer("b", -1);
        } catch (IllegalArgumentException expected) {
            Flow.inner(8);
        }
        Flow.spawn();
    }

    static void tills(boolean flag) {
        Till till = new Till("north");
        System.out.println(till.add(10, "tea"));
        System.out.println(till.add(200, "cake"));
        System.out.println(till.pass(new Till(flag ? "swap" : "south")));
        System.out.println(till.skipped());
        till.locked();
        till.ordered();
        try {
            new Till("");
        } catch (IllegalStateException caught) {
            System.out.println("caught " + caught);
        }
        new Late(flag);
        System.out.print("original");
        AtomicIntegerFieldUpdater.newUpdater(Till.class, "open").set(till, 2);
        System.out.println(till.open);
    }

    public static void main(String[] arguments) throws Exception {
        shapes();
        values();
        System.out.println(Class.forName("java.util.ArrayList"));
        System.out.println(new ArrayList<>(Arrays.asList(arguments.clone())).size());
        flows();
        tills(arguments.length == 0);
        System.out.println(Aspects.aspectOf(Advisers.Counting.class).count);
        System.out.println(Aspects.hasAspect(Advisers.Counting.class));
    }
}
