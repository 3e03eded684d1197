import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Small classes that use most instructions between them, and little of the JDK. */
final class Samples {
    static final String[] NAMES = {"one", "two", null};
    static final int[][] GRID = new int[2][3];
    static long total;

    static {
        for (int i = 0; i < 3; i++) {
            GRID[i & 1][i] = NAMES[i] == null ? i : new Samples(i).count;
            total += GRID[0][i] << i;
        }
    }

    final int count;

    Samples(int count) {
        this.count = count > 1 ? count : -count;
    }
}

final class Numbers {
    static final double RESULT = mix(3, 4L, 0.5f, 1e9);

    static double mix(int a, long b, float c, double d) {
        long e = b = b * a / (a | 1) % 7 >>> a ^ (long) c;
        while (d > c && e++ < 5L) {
            d = -d / 2 + (byte) a - (char) b * (short) d;
        }
        return c == 1f ? d % e : (float) d;
    }
}

final class Elements {
    static final Object ALL = fill(new boolean[1], new byte[2], new char[1], new long[2]);

    static Object fill(boolean[] flags, byte[] bytes, char[] text, long[] longs) {
        flags[0] = bytes[1]++ > text[0];
        longs[1] += longs[0]--;
        Object[] all = flags[0] ? new String[2] : new Integer[2][];
        all[1] = all[0];
        return all.length > 1 ? bytes.clone() : new double[][] {{1.0}};
    }
}

final class Switches {
    static final int RESULT = choose(2, "text");

    static int choose(int key, Object value) {
        outer:
        for (int i = 0; i < 4; i++) {
            do {
                switch (key + i) {
                    case 1, 2 -> key += 100;
                    case 3 -> {
                        continue outer;
                    }
                    default -> key--;
                }
            } while (key == 7);
        }
        return switch (key) {
            case -1000 -> 1;
            case 99 -> value instanceof String text ? text.length() : 2;
            default -> 3;
        };
    }
}

class Handlers extends RuntimeException implements Runnable {
    private static final long serialVersionUID = 1;
    static Runnable shared = new Handlers();
    volatile Handlers next;

    @Override
    public synchronized void run() {
        int state = 0;
        try {
            synchronized (next) {
                state = 1;
                shared.run();
            }
        } catch (IllegalStateException | Error e) {
            next.next = state > 0 ? this : (Handlers) e.getCause();
            throw e;
        } finally {
            shared = next == null ? () -> {} : this;
        }
    }
}

@Retention(RetentionPolicy.RUNTIME)
@interface Marked {
    long number() default 1;

    float[] parts() default {1f, 2f};

    Class<?> type() default int[].class;

    Retention inner() default @Retention(RetentionPolicy.CLASS);

    String text() default "";
}

@Deprecated(since = "1")
@Marked(number = 2, parts = 3f, type = String.class, inner = @Retention(RetentionPolicy.SOURCE))
interface Annotated extends Runnable {
    @Marked(text = "field")
    int FIELD = 1;

    @Marked
    default String describe(long number) {
        return Annotated.class.toString() + number;
    }
}

@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE_USE, ElementType.PARAMETER})
@interface Used {}

abstract class Generic<@Used T extends @Used Number & Runnable> implements Comparable<T[]> {
    abstract class Inner<U> {}

    Generic<? extends T>.Inner<int @Used [][]> field;

    abstract <E extends Exception> @Used T run(@Used Class<? super T>[] types) throws @Used E;
}
