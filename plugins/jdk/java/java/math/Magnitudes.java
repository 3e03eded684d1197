package java.math;

import aotc.jdk.Build;
import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;

/** Arithmetic on magnitudes in C, which takes 64 bits at a time. */
final class Magnitudes {
    private static final int SHORTEST = 6;

    private static final int SHORTEST_FOR_ONE_PASS = 16;

    /** As in runtime/natives/magnitudes.c. */
    private static final int LONGEST = 512;

    private Magnitudes() {}

    /** Whether C is to be used for a factor, or a modulus, of this many ints. */
    static boolean suits(int length) {
        return !Build.isRunning() && length >= SHORTEST && length <= LONGEST;
    }

    static boolean suitsOnePass(int length) {
        return !Build.isRunning() && length >= SHORTEST_FOR_ONE_PASS;
    }

    /**
     * Adds or subtracts two runs, each named by its end, and returns the carry. The result goes to
     * the longer one's place in its own array.
     */
    @CFunction("aotc_magnitudes_add")
    @Effects(Effect.LEAF)
    static native int add(
            int[] longer,
            int longerEnd,
            int longerLength,
            int[] shorter,
            int shorterEnd,
            int shorterLength,
            boolean subtracts,
            int[] result);

    /** Takes an unsigned multiple of the other's first ints from a run, and returns the borrow. */
    @CFunction("aotc_magnitudes_subtract_multiple")
    @Effects(Effect.LEAF)
    static native int subtractMultiple(int[] array, int end, int[] other, int length, int factor);

    /** The second factor must suit. The product has room, and is neither factor. */
    @CFunction("aotc_magnitudes_multiply")
    @Effects(Effect.LEAF)
    static native void multiply(
            int[] left, int leftLength, int[] right, int rightLength, int[] product);

    /** The factors are less than the modulus, and have its length, which is even. */
    @CFunction("aotc_magnitudes_montgomery")
    @Effects(Effect.LEAF)
    static native void montgomery(
            int[] left, int[] right, int[] modulus, int length, long inverse, int[] product);
}
