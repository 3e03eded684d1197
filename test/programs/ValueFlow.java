import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import java.util.function.Supplier;

/** Values that an analysis of the whole program could wrongly take for constant, or never null. */
public class ValueFlow {
    static int zero;

    static void show(String label, Supplier<Object> work) {
        try {
            System.out.println(label + ": " + work.get());
        } catch (NullPointerException | ClassCastException | IllegalStateException failure) {
            System.out.println(label + ": " + failure.getClass().getName());
        }
    }

    abstract static class CallsDown {
        CallsDown() {
            show("from the superclass", this::peek);
            show("a number from there", this::count);
        }

        abstract int peek();

        abstract int count();
    }

    static final class SeenEarly extends CallsDown {
        final int[] cells = new int[3];
        int seven = 7;

        @Override
        int peek() {
            return cells.length;
        }

        @Override
        int count() {
            return seven;
        }
    }

    static final class OnOnePath {
        int[] cells;

        OnOnePath(boolean fills) {
            if (fills) cells = new int[2];
        }
    }

    static final class InALoop {
        int[] cells;

        InALoop(int trips) {
            for (int i = 0; i < trips; i++) cells = new int[4];
        }
    }

    static final class ReadFirst {
        int[] cells;
        final boolean wasNull;

        ReadFirst() {
            wasNull = cells == null;
            cells = new int[1];
        }
    }

    static final class Caught {
        int[] cells;

        Caught(int length) {
            try {
                cells = new int[length];
            } catch (NegativeArraySizeException failure) {
                // It stays null.
            }
        }
    }

    static final class HalfMade {
        static HalfMade last;
        final int[] cells;

        HalfMade(boolean fails) {
            last = this;
            if (fails) throw new IllegalStateException();
            cells = new int[5];
        }
    }

    static final class ThroughPhi {
        static ThroughPhi chosen;
        final int[] cells;

        ThroughPhi(ThroughPhi other) {
            chosen = other == null ? this : other;
            show("through a phi", () -> chosen.cells.length);
            cells = new int[6];
        }
    }

    static final class Delegates {
        int[] first, second;

        Delegates() {
            first = new int[1];
        }

        Delegates(int length) {
            this();
            second = new int[length];
        }
    }

    static final class Updated {
        static final AtomicReferenceFieldUpdater<Updated, Object> VALUE =
                AtomicReferenceFieldUpdater.newUpdater(Updated.class, Object.class, "value");
        volatile Object value = "text";
    }

    static final class AtBuildTime {
        static final AtBuildTime EMPTY = new AtBuildTime();
        static Object changes = 1L;
        int[] cells;

        AtBuildTime() {}

        AtBuildTime(int length) {
            cells = new int[length];
        }
    }

    static final class Circular {
        static final int LENGTH = lengthOfCells();
        static final int[] CELLS = new int[zero + 2];

        static int lengthOfCells() {
            return CELLS == null ? -1 : CELLS.length;
        }
    }

    interface Shape {
        int sides();
    }

    enum Many implements Shape {
        A {}, B {}, C {}, D {}, E {}, F {}, G {}, H {}, I {}, J {}, K {}, L {}, M {}, N {}, O {},
        P {}, Q {}, R {
            @Override
            public int sides() {
                return -1;
            }
        };

        @Override
        public int sides() {
            return ordinal();
        }
    }

    static int sidesOf(Shape shape) {
        return shape.sides();
    }

    static Object same(Object value) {
        return value;
    }

    static int fail() {
        throw new IllegalStateException();
    }

    static void constructors() {
        show("afterwards", new SeenEarly()::peek);
        show("filled", () -> new OnOnePath(zero == 0).cells.length);
        show("not filled", () -> new OnOnePath(zero != 0).cells.length);
        show("no trips", () -> new InALoop(zero).cells.length);
        show("read first", () -> new ReadFirst().wasNull);
        show("caught", () -> new Caught(zero - 1).cells.length);
        show("whole", () -> new HalfMade(zero != 0).cells.length);
        show("fails", () -> new HalfMade(zero == 0));
        show("half made", () -> HalfMade.last.cells.length);
        show("after the phi", () -> new ThroughPhi(zero == 0 ? null : ThroughPhi.chosen).cells.length);
        show("delegates", () -> new Delegates(2).second.length);
        show("does not", () -> new Delegates().second.length);
    }

    static void unseenStores() {
        Updated updated = new Updated();
        Updated.VALUE.set(updated, 5);
        show("updated", () -> updated.value instanceof String);
        Updated.VALUE.set(updated, null);
        show("to null", () -> updated.value.hashCode());
        show("made at run time", () -> new AtBuildTime(3).cells.length);
        show("made earlier", () -> AtBuildTime.EMPTY.cells.length);
        show("a static's first value", () -> (String) AtBuildTime.changes);
        AtBuildTime.changes = "later";
        show("during initialisation", () -> Circular.LENGTH + " " + Circular.lengthOfCells());
        WeakReference<Object> weak = new WeakReference<>(new Object());
        System.gc();
        show("collected", () -> weak.get() == null);
    }

    static void types() {
        int sum = sidesOf(() -> 100);
        Shape[] shapes = Many.values();
        for (Shape shape : shapes) sum += sidesOf(shape);
        System.out.println(sum + sidesOf(Many.R));
        show("a cast that passes", () -> ((String) same("one")).length());
        show("one that fails", () -> ((String) same(shapes)).length());
        show("of null", () -> (String) same(null));
        show("an array", () -> ((Object[]) same(shapes)).length + " " + same(shapes).equals(shapes));
        show("never returns", () -> fail() + 1);
    }

    public static void main(String[] arguments) {
        zero = arguments.length / 1000;
        constructors();
        unseenStores();
        types();
    }
}
