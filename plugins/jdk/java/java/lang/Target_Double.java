package java.lang;

import aotc.jdk.Intrinsic;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

@TargetClass(Double.class)
final class Target_Double {
    @Native
    @Intrinsic("reinterpret")
    static native long doubleToRawLongBits(double value);

    @Native
    @Intrinsic("reinterpret")
    static native double longBitsToDouble(long bits);
}
