package java.lang;

import aotc.jdk.Intrinsic;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(Float.class)
final class Target_Float {
    @Substitute
    @Intrinsic("reinterpret")
    static native int floatToRawIntBits(float value);

    @Substitute
    @Intrinsic("reinterpret")
    static native float intBitsToFloat(int bits);
}
