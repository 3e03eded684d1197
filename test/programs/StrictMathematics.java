import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** Every bit of StrictMath on seeded arguments, and the special cases of Math. */
public class StrictMathematics {
    static final double[] SPECIAL = {
        0.0, -0.0, 1, -1, 0.5, -2, 22, 1e-310, 1e22, 709.782712893384, 710.4758600739439,
        0x1.6ac5b262ca1ffp849, Math.PI, Double.MIN_VALUE, Double.MAX_VALUE,
        Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN
    };

    /** An initialiser that the build evaluates. */
    static final double EVALUATED = StrictMath.sin(1e300) + StrictMath.log1p(0.25);

    static double argument(Random random) {
        return switch (random.nextInt(5)) {
            case 0 -> Double.longBitsToDouble(random.nextLong());
            case 1 -> random.nextDouble() * 2 - 1;
            case 2 -> Math.scalb(random.nextDouble() - 0.5, random.nextInt(130) - 65);
            case 3 -> random.nextInt(1 << random.nextInt(30)) * (Math.PI / 2);
            default -> random.nextDouble() * 1500 - 750;
        };
    }

    static void binary(String name, DoubleBinaryOperator function) {
        long digest = 0;
        for (double x : SPECIAL) {
            for (double y : SPECIAL) {
                digest = digest * 31 + Double.doubleToLongBits(function.applyAsDouble(x, y));
            }
        }
        Random random = new Random(17);
        for (int i = 0; i < 20_000; i++) {
            double result = function.applyAsDouble(argument(random), argument(random));
            digest = digest * 31 + Double.doubleToLongBits(result);
        }
        System.out.println(name + " " + Long.toHexString(digest));
    }

    static void unary(String name, DoubleUnaryOperator function) {
        binary(name, (x, unused) -> function.applyAsDouble(x));
    }

    public static void main(String[] arguments) {
        System.out.println(EVALUATED);
        unary("sin", StrictMath::sin);
        unary("cos", StrictMath::cos);
        unary("tan", StrictMath::tan);
        unary("asin", StrictMath::asin);
        unary("acos", StrictMath::acos);
        unary("atan", StrictMath::atan);
        unary("log", StrictMath::log);
        unary("log10", StrictMath::log10);
        unary("log1p", StrictMath::log1p);
        unary("expm1", StrictMath::expm1);
        unary("sinh", StrictMath::sinh);
        unary("cosh", StrictMath::cosh);
        unary("tanh", StrictMath::tanh);
        unary("sqrt", Math::sqrt);
        unary("abs", Math::abs);
        unary("floor", Math::floor);
        unary("ceil", Math::ceil);
        unary("rint", Math::rint);
        binary("atan2", StrictMath::atan2);
        binary("remainder", StrictMath::IEEEremainder);
        binary("fma", (x, y) -> Math.fma(x, y, -x * y));
        binary("multiplyHigh", (x, y) -> Math.multiplyHigh((long) x, (long) y));
        for (double x : SPECIAL) {
            System.out.println(Math.pow(1, x) + " " + Math.pow(-1, x) + " " + Math.pow(x, 0));
        }
        System.out.println(Math.log10(1e15) + " " + Math.log(-1) + " " + Math.exp(1000));
    }
}
