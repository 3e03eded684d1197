// Also on an old CPU: Nehalem
// Also on other targets: -O2

import java.util.Arrays;
import java.util.Random;

/**
 * Loops that run without their checks when they can, on seeded bounds, steps and arrays, many of
 * which make them throw, wrap or leave early. What they did up to then counts too.
 */
public class Loops {
    static final int[] EDGES = {
        Integer.MAX_VALUE, Integer.MAX_VALUE - 3, Integer.MIN_VALUE, Integer.MIN_VALUE + 3, 1 << 30
    };

    static final class Late {
        static int[] table = {3, 1, 4, (int) (System.nanoTime() & 0)};
    }

    static final class Window {
        int[] cells;
        int width;
    }

    interface Loop {
        long run(int[] a, int[] b, int from, int to, int step);
    }

    static long up(int[] a, int[] b, int from, int to, int step) {
        for (int i = from; i < to; i++) a[i] += b[i + step];
        return 0;
    }

    static long down(int[] a, int[] b, int from, int to, int step) {
        int i = to;
        for (; i >= from; i -= 3) a[i] = b[to - i] ^ a[i + 2];
        return i;
    }

    static long strided(int[] a, int[] b, int from, int to, int step) {
        int i = from;
        for (int trips = 0; i <= to && trips < 100; i += step, trips++) a[i]++;
        return i;
    }

    static long wrapping(int[] a, int[] b, int from, int to, int step) {
        int next = 0;
        for (int i = from; i <= to; i += 2) a[next++] = i;
        return next;
    }

    static long scaled(int[] a, int[] b, int from, int to, int step) {
        long sum = 0;
        for (int i = 0; i != (to & 15); i++) sum += a[i * step + from] + b[i << 1];
        return sum;
    }

    static long searching(int[] a, int[] b, int from, int to, int step) {
        int left = to;
        while (left-- > 0) {
            if (a[from++] == step) return from * 100L + left;
            b[left] = from / step;
        }
        return left;
    }

    static long shielded(int[] a, int[] b, int from, int to, int step) {
        for (int i = 0; i < a.length; i++) {
            if (i > 0 && b != null) a[i] += a[i - 1] + b[from & 7];
            if (a[i] > 50) a[i] = a[i + 1] % (to / step);
        }
        return 0;
    }

    static long caught(int[] a, int[] b, int from, int to, int step) {
        long sum = 0;
        for (int i = 0; i < (to & 31); i++) {
            try {
                sum += a[i];
                b[i + from] = (int) sum;
            } catch (IndexOutOfBoundsException e) {
                sum = sum * 3 + i;
            }
        }
        return sum;
    }

    static long checkingItself(int[] a, int[] b, int from, int to, int step) {
        for (int i = 0; i < a.length; i++) {
            if (i + from > to || step == 2) throw new IllegalStateException("at " + i);
            a[i] = Late.table[step & 3];
        }
        return 0;
    }

    static long rows(int[] a, int[] b, int from, int to, int step) {
        int[][] rows = {a, b, a};
        for (int j = 0; j < to; j++) rows[step & 3][j] += rows[1][from] + rows[2][j];
        return 0;
    }

    static long neighbours(Window window, Object extra, int from, int to) {
        long sum = 0;
        for (int x = from; x < to; x++) {
            for (int dy = -1; dy <= 1; dy++) {
                for (int dx = 1; dx >= -1; dx--) {
                    if (dx == 0 && dy == 0) continue;
                    sum = sum * 5 + window.cells[x + dx + dy * window.width];
                }
            }
            sum += ((int[]) extra)[x];
        }
        return sum;
    }

    static long windowed(int[] a, int[] b, int from, int to, int step) {
        Window window = new Window();
        window.cells = a;
        window.width = step;
        return neighbours(step == 4 ? null : window, step == 3 ? "text" : b, from, to);
    }

    static int number(Random random, int low, int high) {
        return random.nextInt(12) == 0
                ? EDGES[random.nextInt(EDGES.length)]
                : low + random.nextInt(high - low);
    }

    static int[] array(Random random) {
        return random.nextInt(25) == 0 ? null : random.ints(random.nextInt(90), 0, 60).toArray();
    }

    public static void main(String[] arguments) {
        Loop[] loops = {
            Loops::up, Loops::down, Loops::strided, Loops::wrapping, Loops::scaled,
            Loops::searching, Loops::shielded, Loops::caught, Loops::checkingItself, Loops::rows,
            Loops::windowed
        };
        Random random = new Random(1);
        for (Loop loop : loops) {
            long digest = 0;
            int failures = 0;
            for (int run = 0; run < 600; run++) {
                int[] a = array(random);
                int[] b = run % 5 == 0 ? a : array(random);
                try {
                    int from = number(random, -1, 10);
                    digest += loop.run(a, b, from, number(random, -1, 60), number(random, -2, 6));
                } catch (RuntimeException e) {
                    failures++;
                    digest += e.getStackTrace()[0].getLineNumber();
                    if (!(e instanceof ClassCastException)) digest += e.toString().hashCode();
                }
                digest = (digest * 31 + Arrays.hashCode(a)) * 31 + Arrays.hashCode(b);
            }
            System.out.println(digest + " with " + failures + " failures");
        }
    }
}
