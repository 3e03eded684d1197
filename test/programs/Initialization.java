// Also with: -O0

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Classes initialise lazily and in order, however much of that a build tries to do early. */
public class Initialization {
    static int note(String event) {
        System.out.println("  " + event);
        return event.length();
    }

    // ---- Order (JVMS 5.5) ----

    interface Plain {
        int PLAIN = note("Plain");
    }

    interface WithDefault {
        int DEFAULT = note("WithDefault");

        default void method() {}
    }

    static class Base {
        static int inherited = note("Base");
    }

    static class Derived extends Base implements Plain, WithDefault {
        static final String CONSTANT = "constant";

        static {
            note("Derived");
        }

        Derived(int unused) {}
    }

    static class Ping {
        static int value = Pong.value + 1;
    }

    static class Pong {
        static int value = Ping.value + 10;
    }

    static class Singleton {
        static final Singleton INSTANCE = new Singleton();
        static final Integer LIMIT = 7;
        final Integer seen = LIMIT;
    }

    static void order() {
        note(Derived.CONSTANT + " " + new Derived[1].length + " " + Derived.class.getName());
        note("inherited " + Derived.inherited);
        new Derived(note("argument"));
        note("plain " + Derived.PLAIN);
        note("cycle " + Pong.value + " " + Ping.value);
        note("singleton " + Singleton.INSTANCE.seen + " " + Singleton.LIMIT);
    }

    // ---- Initialisers that look pure, and are not ----

    static class Settings {
        static int level = 1;
        static int registered;
        static final int[] TABLE = {1, 2, 3};
        static final Map<String, Integer> REGISTRY = new HashMap<>();
        static final StringBuilder LOG = new StringBuilder();
    }

    static class ReadsField {
        static final int VALUE = Settings.level * 2;
    }

    static class ReadsElement {
        static final int VALUE = Settings.TABLE[0];
    }

    static class WritesField {
        static final int ID = ++Settings.registered;
    }

    static class WritesObject {
        static final Object PREVIOUS = Settings.REGISTRY.put("key", 1);
    }

    static class WritesThenFails {
        static final int VALUE = Settings.LOG.append("ran").length() / (Settings.TABLE.length - 3);
    }

    static class ReadsProperty {
        static final String VALUE = System.getProperty("set.by.main", "unset");
    }

    static class ReadsThread {
        static final String NAME = Thread.currentThread().getName();
    }

    static class ReadsClock {
        static final long STARTED = System.currentTimeMillis();
    }

    static class TriggersAnother {
        static final int VALUE = Noisy.five();
    }

    static class Noisy {
        static {
            note("Noisy");
        }

        static int five() {
            return 5;
        }
    }

    static void traps() throws InterruptedException {
        long now = System.currentTimeMillis();
        note("before " + Settings.registered + Settings.REGISTRY + Settings.LOG.length());
        Settings.level = 21;
        Settings.TABLE[0] = 99;
        System.setProperty("set.by.main", "set");
        note(ReadsField.VALUE + " " + ReadsElement.VALUE + " " + ReadsProperty.VALUE);
        note(WritesField.ID + " " + WritesObject.PREVIOUS + " " + Settings.REGISTRY);
        note("clock " + (ReadsClock.STARTED >= now - 100));
        note("triggered " + TriggersAnother.VALUE);
        Thread other = new Thread(() -> note(ReadsThread.NAME), "other");
        other.start();
        other.join();
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                note("value " + WritesThenFails.VALUE);
            } catch (ExceptionInInitializerError e) {
                note(Settings.LOG + " " + e.getCause());
            } catch (NoClassDefFoundError e) {
                note(Settings.LOG + " " + e);
            }
        }
    }

    // ---- Pure ones, whose objects must behave like any other ----

    enum Planet { MERCURY, VENUS }

    static class Pure {
        static final Object KEY = new Object();
        static final Map<Object, String> BY_IDENTITY = new HashMap<>();
        static final String LITERAL = "lit", BUILT = new StringBuilder("l").append("it").toString();
        static final Integer BOXED = 100;
        static final Object[] CYCLE = new Object[2];

        static {
            BY_IDENTITY.put(KEY, "key");
            BY_IDENTITY.put(Planet.VENUS, "venus");
            CYCLE[0] = CYCLE;
        }
    }

    static class Slow {
        static long sum;

        static {
            for (int i = 0; i < 50_000_000; i++) sum += i ^ sum >> 7;
        }
    }

    static void pure(int hundred) {
        note(Pure.BY_IDENTITY.get(Pure.KEY) + " " + Pure.BY_IDENTITY.get(Planet.valueOf("VENUS")));
        note((Pure.LITERAL == "lit") + " " + (Pure.BUILT == "lit") + " "
                + (Pure.BUILT.intern() == "lit") + " " + (Pure.BOXED == Integer.valueOf(hundred)));
        synchronized (Pure.KEY) {
            Pure.CYCLE[1] = "young " + hundred;
        }
        System.gc();
        note(((Object[]) Pure.CYCLE[0])[1] + " " + Slow.sum);
    }

    // ---- Immutable collections of what is not immutable ----

    static class Rows {
        static final List<int[]> LIST = List.of(new int[] {1}, new int[] {2}, new int[] {3});
        static final Map<String, int[]> MAP = Map.of("a", new int[1], "b", new int[1]);
    }

    static class ReadsRows {
        static final int VALUE = Rows.LIST.get(0)[0] + Rows.MAP.get("a")[0];
    }

    static void rows() {
        Rows.LIST.get(0)[0] = 90;
        Rows.MAP.get("a")[0]++;
        note(Rows.LIST.get(0)[0] + " " + Rows.MAP.get("a")[0] + " " + ReadsRows.VALUE);
    }

    // ---- Instances that get out before their class is ready ----

    static class Eager extends Thread {
        static final Eager INSTANCE = new Eager();
        static int late;

        static {
            INSTANCE.start();
            try {
                INSTANCE.join(50);
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
            late = 7;
        }

        @Override
        public void run() {
            note("waited for " + late);
        }
    }

    static Doomed survivor;

    static class Doomed {
        static int value = 1;

        static {
            survivor = create();
            if (survivor.read() == 1) throw new IllegalStateException("doomed");
        }

        static Doomed create() {
            return new Doomed();
        }

        int read() {
            return value;
        }
    }

    static void escapes() throws InterruptedException {
        Eager.INSTANCE.join();
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                note("value " + (attempt == 0 ? Doomed.value : survivor.read()));
            } catch (LinkageError e) {
                note(e.toString());
            }
        }
    }

    /** Its final statics can each be only one thing, or null until they are set. */
    static class Unfinished {
        static final int EARLY = note(new Unfinished().describe());
        static final Map<String, String> NAMES = new HashMap<>();
        static final VarHandle COUNT;
        static final CharSequence EITHER;

        static {
            try {
                COUNT = MethodHandles.lookup().findVarHandle(Unfinished.class, "count", int.class);
            } catch (ReflectiveOperationException impossible) {
                throw new AssertionError(impossible);
            }
            if (EARLY > 0) {
                EITHER = new StringBuilder("builder");
            } else {
                EITHER = "string";
            }
        }

        int count = 5;

        String describe() {
            try {
                return (NAMES instanceof HashMap) + " " + (int) COUNT.getAndAdd(this, 2) + " " + count + " " + EITHER.length();
            } catch (NullPointerException early) {
                return "no handle yet, and " + NAMES + " " + (NAMES instanceof HashMap);
            }
        }
    }

    public static void main(String[] arguments) throws InterruptedException {
        note(new Unfinished().describe());
        order();
        traps();
        rows();
        escapes();
        pure(97 + arguments.length);
    }
}
