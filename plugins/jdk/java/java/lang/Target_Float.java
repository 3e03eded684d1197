package java.lang;

import aotc.jdk.Intrinsic;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

@TargetClass(Float.class)
final class Target_Float {
    @Native
    @Intrinsic("reinterpret")
    static native int floatToRawIntBits(float value);

    @Native
    @Intrinsic("reinterpret")
    static native float intBitsToFloat(int bits);
}
