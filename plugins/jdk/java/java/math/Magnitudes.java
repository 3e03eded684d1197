package java.math;

import aotc.jdk.Build;
import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;

/** Arithmetic on magnitudes in C, which multiplies 64 bits at a time. */
final class Magnitudes {
    private static final int SHORTEST = 6;

    /** As in runtime/natives/magnitudes.c. */
    private static final int LONGEST = 512;

    private Magnitudes() {}

    /** Whether C is to be used for a factor, or a modulus, of this many ints. */
    static boolean suits(int length) {
        return !Build.isRunning() && length >= SHORTEST && length <= LONGEST;
    }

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
