// Also on other targets: -O2
// Also with: -O0

/**
 * Every operator and conversion on awkward values, three ways: evaluated in a pure initialiser,
 * folded after inlining, and computed at run time.
 */
public class Arithmetic {
    static volatile int opaqueZero;

    static int[] ints() {
        return new int[] {0, 1, -1, 2, -2, 3, 7, 10, 31, 32, 33, 63, 64, 127, 128, -129, 255, 32768,
            65535, 65536, 16777217, 0x55555555, Integer.MAX_VALUE, Integer.MIN_VALUE};
    }

    static long[] longs() {
        return new long[] {0, 1, -1, 2, -3, 10, 63, 64, 65, 1L << 31, -(1L << 31) - 1, 1L << 32,
            (1L << 53) + 1, 0x7fffff4000000001L, Long.MAX_VALUE, Long.MIN_VALUE};
    }

    static double[] doubles() {
        return new double[] {0.0, -0.0, 0.1, 0.5, -0.5, 1, -1.5, 2.5, 0.49999999999999994, 3e9, -3e9,
            2147483647.5, -1, 7, -21, 0x1p62, -0x1p63, 9.3e18, -9.3e18, 1e39, 1e-46, Double.MIN_VALUE, Double.MAX_VALUE,
            Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN};
    }

    static long mix(long hash, long value) {
        return (hash ^ value) * 0x9e3779b97f4a7c15L + (hash >>> 29);
    }

    static long mixReal(long hash, double value) {
        return mix(hash, Double.doubleToLongBits(value));
    }

    static int bits(boolean a, boolean b, boolean c, boolean d, boolean e) {
        return (a ? 1 : 0) | (b ? 2 : 0) | (c ? 4 : 0) | (d ? 8 : 0) | (e ? 16 : 0);
    }

    static long onInts(long h, int a, int b) {
        h = mix(mix(mix(mix(h, a + b), a - b), a * b), -a);
        h = mix(mix(mix(mix(h, a & b), a | b), a ^ b), ~a);
        h = mix(mix(mix(h, a << b), a >> b), a >>> b);
        h = mix(mix(mix(h, (byte) a), (short) a), (char) a);
        h = mix(mix(mix(mix(h, a / 7), a % 8), a / -4), a / -1);
        h = mixReal(mixReal(h, (float) a), a);
        h = mix(h, bits(a < b, a <= b, a == b, a + 1 > a, a - b < 0));
        return b == 0 ? h : mix(mix(h, a / b), a % b);
    }

    static long onLongs(long h, long a, long b) {
        h = mix(mix(mix(mix(h, a + b), a - b), a * b), -a);
        h = mix(mix(mix(mix(h, a & b), a | b), a ^ b), (int) a);
        h = mix(mix(mix(h, a << b), a >> b), a >>> b);
        h = mix(mix(mix(h, a / 10), a % 16), a % -1);
        h = mixReal(mixReal(h, (float) a), (double) a);
        h = mix(h, bits(a < b, a <= b, a == b, a + 1 > a, a - b < 0));
        return b == 0 ? h : mix(mix(h, a / b), a % b);
    }

    static long onDoubles(long h, double a, double b) {
        h = mixReal(mixReal(mixReal(mixReal(h, a + b), a - b), a * b), a / b);
        h = mixReal(mixReal(mixReal(mixReal(h, a % b), -a), 0.0 - a), a + 0.0);
        h = mixReal(mixReal(mixReal(h, a * b + 0.1), a * 0.0), a / 10);
        h = mix(mix(mix(mix(h, (int) a), (long) a), (byte) a), (char) a);
        return mix(h, bits(a < b, !(a >= b), a == b, a > b, !(a <= b)));
    }

    static long onFloats(long h, float a, float b) {
        h = mixReal(mixReal(mixReal(mixReal(h, a + b), a - b), a * b), a / b);
        h = mixReal(mixReal(mixReal(h, a % b), -a), a * b + 0.1f);
        h = mix(mix(mix(h, (int) a), (long) a), (short) a);
        return mix(h, bits(a < b, !(a >= b), a != b, a > b, !(a <= b)));
    }

    static long[] sweep(int zero) {
        long[] h = new long[4];
        int[] ints = ints();
        long[] longs = longs();
        double[] doubles = doubles();
        for (int a : ints) for (int b : ints) h[0] = onInts(h[0], a + zero, b + zero);
        for (long a : longs) for (long b : longs) h[1] = onLongs(h[1], a + zero, b + zero);
        for (double a : doubles) {
            for (double b : doubles) {
                h[2] = onDoubles(h[2], a - zero, b - zero);
                h[3] = onFloats(h[3], (float) (a - zero), (float) (b - zero));
            }
        }
        return h;
    }

    static class Early {
        static final long[] SWEEP = sweep(0);
    }

    static void folded() {
        System.out.println(onInts(1, Integer.MIN_VALUE, -1) + " " + onInts(1, -77, 35));
        System.out.println(onLongs(1, Long.MIN_VALUE, -1) + " " + onLongs(1, -77, 65));
        System.out.println(onDoubles(1, Double.NaN, 1) + " " + onDoubles(1, -0.0, 0.0));
        System.out.println(onFloats(1, 3e9f, Float.NaN) + " " + onFloats(1, -5.5f, 2));
    }

    static void library() {
        for (int a : ints()) {
            System.out.println(Integer.bitCount(a) + " " + Integer.numberOfLeadingZeros(a) + " "
                    + Integer.numberOfTrailingZeros(a) + " " + Integer.reverseBytes(a) + " "
                    + Integer.rotateLeft(a, a) + " " + Math.abs(a) + " " + Math.floorMod(a, -7) + " "
                    + Integer.toUnsignedString(a, 36));
        }
        for (long a : longs()) {
            System.out.println(Long.bitCount(a) + " " + Long.numberOfLeadingZeros(a) + " "
                    + Long.reverse(a) + " " + Math.multiplyHigh(a, -a) + " "
                    + Long.divideUnsigned(a, 7) + " " + Long.toHexString(a));
        }
        for (double a : doubles()) {
            System.out.println(a + " " + (float) a + " " + Math.round(a) + " " + Math.rint(a) + " "
                    + Math.floor(a) + " " + Math.ceil(a) + " " + Math.sqrt(a) + " " + Math.abs(a) + " "
                    + Math.min(a, 0.0) + " " + Math.max(a, -0.0) + " " + Math.fma(a, a, -1) + " "
                    + StrictMath.sin(a) + " " + StrictMath.log(a) + " " + StrictMath.pow(a, 0.3));
        }
    }

    static void failures() {
        for (int which = 0; which < 5; which++) {
            try {
                System.out.println(switch (which) {
                    case 0 -> 1 / opaqueZero;
                    case 1 -> 0 % opaqueZero;
                    case 2 -> 1L / opaqueZero;
                    case 3 -> Math.addExact(Integer.MAX_VALUE, 1 + opaqueZero);
                    default -> Math.multiplyExact(Long.MIN_VALUE, opaqueZero - 1L);
                });
            } catch (ArithmeticException e) {
                System.out.println(e);
            }
        }
    }

    static void loopsAtTheLimits() {
        int count = 0;
        for (int i = Integer.MAX_VALUE - 5 + opaqueZero; i > 0; i += 2) count++;
        for (int i = Integer.MIN_VALUE + 5 + opaqueZero; i < 0; i -= 3) count += 10;
        for (byte b = 120; b > 0; b++) count += 100;
        for (char c = 3; c < 10; c--) count += 1000;
        for (int i = Integer.MAX_VALUE - 70_000; i < Integer.MAX_VALUE - opaqueZero; i++) count += i;
        System.out.println(count);
    }

    public static void main(String[] arguments) {
        long[] late = sweep(opaqueZero);
        for (int i = 0; i < late.length; i++) System.out.println(Early.SWEEP[i] + " " + late[i]);
        folded();
        library();
        failures();
        loopsAtTheLimits();
    }
}
