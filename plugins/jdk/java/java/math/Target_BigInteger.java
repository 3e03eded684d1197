package java.math;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Redirect;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Multiplies in C. The callers have checked the lengths, as HotSpot needs too. */
@TargetClass(BigInteger.class)
final class Target_BigInteger {
    /** Lets the table of logarithms be made at build time, where the C library cannot be asked. */
    @Redirect("java.lang.Math.log")
    static double log(double value) {
        return StrictMath.log(value);
    }

    @Substitute
    @Effects(Effect.HIDDEN)
    private static int[] implMultiplyToLen(
            int[] left, int leftLength, int[] right, int rightLength, int[] product) {
        if (!Magnitudes.suits(Math.min(leftLength, rightLength))) {
            return plainMultiply(left, leftLength, right, rightLength, product);
        }
        if (product == null || product.length < leftLength + rightLength) {
            product = new int[leftLength + rightLength];
        }
        if (leftLength < rightLength) {
            Magnitudes.multiply(right, rightLength, left, leftLength, product);
        } else {
            Magnitudes.multiply(left, leftLength, right, rightLength, product);
        }
        return product;
    }

    @Original("implMultiplyToLen")
    private static native int[] plainMultiply(
            int[] left, int leftLength, int[] right, int rightLength, int[] product);

    @Substitute
    @Effects(Effect.HIDDEN)
    private static int[] implSquareToLen(int[] root, int length, int[] square, int squareLength) {
        if (!Magnitudes.suits(length)) {
            return plainSquare(root, length, square, squareLength);
        }
        Magnitudes.multiply(root, length, root, length, square);
        return square;
    }

    @Original("implSquareToLen")
    private static native int[] plainSquare(int[] root, int length, int[] square, int squareLength);

    @Substitute
    @Effects(Effect.HIDDEN)
    private static int[] implMontgomeryMultiply(
            int[] left, int[] right, int[] modulus, int length, long inverse, int[] product) {
        if (!Magnitudes.suits(length)) {
            return plainMontgomery(left, right, modulus, length, inverse, product);
        }
        Magnitudes.montgomery(left, right, modulus, length, inverse, product);
        return product;
    }

    @Original("implMontgomeryMultiply")
    private static native int[] plainMontgomery(
            int[] left, int[] right, int[] modulus, int length, long inverse, int[] product);

    @Substitute
    @Effects(Effect.HIDDEN)
    private static int[] implMontgomerySquare(
            int[] root, int[] modulus, int length, long inverse, int[] square) {
        return implMontgomeryMultiply(root, root, modulus, length, inverse, square);
    }
}
