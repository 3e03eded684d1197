package java.lang;

import aotc.jdk.Intrinsic;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(Double.class)
final class Target_Double {
    @Substitute
    @Intrinsic("reinterpret")
    static native long doubleToRawLongBits(double value);

    @Substitute
    @Intrinsic("reinterpret")
    static native double longBitsToDouble(long bits);
}
