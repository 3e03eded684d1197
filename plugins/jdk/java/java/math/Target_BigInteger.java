package java.math;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Original;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Leaves long numbers to C. The callers have checked the lengths, as HotSpot needs too. */
@TargetClass(BigInteger.class)
final class Target_BigInteger {
    /** Lets the table of logarithms be made at build time, where the C library cannot be asked. */
    @Redirect("java.lang.Math.log")
    static double log(double value) {
        return StrictMath.log(value);
    }

    // From JDK 21 on, the parts of a long product are tasks, for parallelMultiply. Here each is its
    // result at once, so that no program gets a ForkJoinPool for printing a number.

    @Since(21)
    @Redirect("java.math.BigInteger$RecursiveOp.multiply")
    static Object multiplyPart(Target_BigInteger left, BigInteger right, boolean isParallel, int depth) {
        return left.multiply(right, true, false, depth);
    }

    @Since(21)
    @Redirect("java.math.BigInteger$RecursiveOp.square")
    static Object squarePart(Target_BigInteger number, boolean isParallel, int depth) {
        return number.square(true, false, depth);
    }

    @Since(21)
    @Redirect("java.util.concurrent.ForkJoinTask.join")
    static Object resultOf(Object part) {
        return part;
    }

    @Since(21)
    @Alias
    private native BigInteger multiply(BigInteger other, boolean isPart, boolean isParallel, int depth);

    @Since(21)
    @Alias
    private native BigInteger square(boolean isPart, boolean isParallel, int depth);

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

    @Substitute
    @Effects(Effect.HIDDEN)
    private static int[] add(int[] left, int[] right) {
        int[] longer = left.length < right.length ? right : left;
        int[] shorter = left.length < right.length ? left : right;
        int length = longer.length;
        int common = shorter.length;
        if (!Magnitudes.suitsOnePass(common)) {
            return plainAdd(left, right);
        }
        int[] sum = new int[length];
        if (Magnitudes.add(longer, length, length, shorter, common, common, false, sum) == 0) {
            return sum;
        }
        int[] grown = new int[length + 1];
        grown[0] = 1;
        System.arraycopy(sum, 0, grown, 1, length);
        return grown;
    }

    @Original("add")
    private static native int[] plainAdd(int[] left, int[] right);

    @Substitute
    @Effects(Effect.HIDDEN)
    private static int[] subtract(int[] left, int[] right) {
        if (!Magnitudes.suitsOnePass(right.length) || left.length < right.length) {
            return plainSubtract(left, right);
        }
        int[] rest = new int[left.length];
        Magnitudes.add(
                left, left.length, left.length, right, right.length, right.length, true, rest);
        return rest;
    }

    @Original("subtract")
    private static native int[] plainSubtract(int[] left, int[] right);
}
