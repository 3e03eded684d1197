package java.lang;

import aotc.jdk.Intrinsic;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(Integer.class)
final class Target_Integer {
    @Substitute
    @Intrinsic("count_ones")
    static native int bitCount(int value);

    @Substitute
    @Intrinsic("leading_zeros")
    static native int numberOfLeadingZeros(int value);

    @Substitute
    @Intrinsic("trailing_zeros")
    static native int numberOfTrailingZeros(int value);

    @Substitute
    @Intrinsic("reverse_bytes")
    static native int reverseBytes(int value);
}
