package java.math;

import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;

/** Lets the table of logarithms be made at build time, where the C library cannot be asked. */
@TargetClass(BigInteger.class)
final class Target_BigInteger {
    @Redirect("java.lang.Math.log")
    static double log(double value) {
        return StrictMath.log(value);
    }
}
