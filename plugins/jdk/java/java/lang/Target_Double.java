package java.lang;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Intrinsic;
import aotc.jdk.Redirect;
import aotc.jdk.math.ShortDecimals;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import jdk.internal.math.FloatingDecimal;

@TargetClass(Double.class)
final class Target_Double {
    @Native
    @Intrinsic("reinterpret")
    static native long doubleToRawLongBits(double value);

    @Native
    @Intrinsic("reinterpret")
    static native double longBitsToDouble(long bits);

    @Redirect("jdk.internal.math.FloatingDecimal.parseDouble")
    @Effects(Effect.HIDDEN)
    static double parse(String text) {
        double value = text == null ? Double.NaN : ShortDecimals.parse(text);
        return value == value ? value : FloatingDecimal.parseDouble(text);
    }
}
