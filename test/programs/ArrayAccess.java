// Also under: -Xgc:stress

import java.util.Arrays;
import java.util.Random;

/** Arrays of every kind: copies, aliasing, and loops whose checks fail part of the way through. */
public class ArrayAccess {
    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    static void kinds(int value) {
        boolean[] z = {value > 0, false};
        byte[] b = {(byte) value, 0};
        char[] c = {(char) value, 0};
        short[] s = {(short) value, 0};
        long[] j = {value, 0};
        float[] f = {value, 0};
        double[] d = {value, 0};
        z[1] ^= true;
        b[1] = b[0] >>>= 1;
        c[1] -= 1;
        s[1] = s[0]++;
        j[1] = j[0] <<= 33;
        f[1] = f[0] /= 3;
        d[1] = d[0]--;
        Object[] copies = {z.clone(), b.clone(), new int[] {c[0], c.clone()[1]}, s.clone(), j.clone(),
            f.clone(), d.clone(), new int[2][1][2], new String[2][], new long[1][0][5]};
        System.out.println(Arrays.deepToString(copies));
        for (Object copy : copies) System.out.println(copy.getClass().getName());
    }

    static void copies() {
        int[] ints = {0, 1, 2, 3, 4, 5, 6, 7};
        System.arraycopy(ints, 0, ints, 2, 5);
        System.arraycopy(ints, 3, ints, 1, 5);
        System.arraycopy(ints, 8, ints, 8, 0);
        System.out.println(Arrays.toString(ints));
        String[] strings = new String[4];
        attempt(() -> System.arraycopy(new Object[] {"a", null, 3, "d"}, 0, strings, 0, 4));
        System.out.println(Arrays.toString(strings));
        attempt(() -> System.arraycopy(ints, 0, new long[8], 0, 0));
        attempt(() -> System.arraycopy(ints, 0, strings, 0, 1));
        attempt(() -> System.arraycopy("text", 0, ints, 0, 1));
        attempt(() -> System.arraycopy(ints, -1, ints, 0, 1));
        attempt(() -> System.arraycopy(ints, 0, ints, 1, 8));
        attempt(() -> System.arraycopy(strings, 2, strings, 0, Integer.MAX_VALUE));
        attempt(() -> System.arraycopy(ints, 0, ints, 0, -1));
        attempt(() -> System.arraycopy(null, 0, ints, 0, 0));
        System.out.println(Arrays.copyOf(strings, 1, CharSequence[].class).getClass());
    }

    static void add(int[] to, int[] from, int start, int end, int shift, int step) {
        for (int i = start; i < end; i += step) to[i] += from[i + shift] + 1;
    }

    static void addDownwards(int[] to, int[] from, int start, int end, int shift) {
        for (int i = end; i >= start; i--) to[i] ^= from[i - shift] * 3;
    }

    /** Every store before the failing one must have happened, and none after it. */
    static void partialLoops() {
        Random random = new Random(5);
        int[] shifts = {0, 0, 1, -1, 5, Integer.MAX_VALUE, Integer.MIN_VALUE};
        for (int round = 0; round < 60; round++) {
            int[] to = random.ints(90 + random.nextInt(20)).toArray();
            int[] from = round % 3 == 0 ? to : random.ints(100).toArray();
            int start = random.nextInt(12) - 1, end = 85 + random.nextInt(25);
            int shift = shifts[random.nextInt(shifts.length)], step = 1 + random.nextInt(2);
            attempt(() -> add(to, from, start, end, shift, step));
            attempt(() -> addDownwards(to, from, start, end, shift));
            System.out.println(Arrays.hashCode(to));
        }
        add(null, null, 0, 0, 0, 1);
    }

    static void matrices(int size) {
        double[][] a = new double[size][size], product = new double[size][size];
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) a[i][j] = 1.0 / (i + j + 1);
        }
        product[3] = a[5];
        for (int i = 0; i < size; i++) {
            for (int k = 0; k < size; k++) {
                for (int j = 0; j < size; j++) product[i][j] += a[i][k] * a[k][j];
            }
        }
        System.out.println(Arrays.deepHashCode(product));
    }

    static void library() {
        long[] longs = new Random(6).longs(20_000).toArray();
        long[] sorted = longs.clone();
        Arrays.sort(sorted);
        System.out.println(Arrays.hashCode(sorted) + " " + Arrays.binarySearch(sorted, longs[0]));
        for (int size = 1; size < 40; size += 3) {
            byte[] left = new byte[size], right = new byte[size];
            right[size * 2 / 3] = -1;
            System.out.print(Arrays.mismatch(left, right) + ":" + Arrays.compare(left, right) + " ");
        }
        System.out.println();
    }

    public static void main(String[] arguments) {
        kinds(0x1fff0 + arguments.length);
        copies();
        partialLoops();
        matrices(70);
        library();
    }
}
