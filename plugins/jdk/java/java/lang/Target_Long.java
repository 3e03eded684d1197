package java.lang;

import aotc.jdk.Intrinsic;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(Long.class)
final class Target_Long {
    @Substitute
    @Intrinsic("count_ones")
    static native int bitCount(long value);

    @Substitute
    @Intrinsic("leading_zeros")
    static native int numberOfLeadingZeros(long value);

    @Substitute
    @Intrinsic("trailing_zeros")
    static native int numberOfTrailingZeros(long value);

    @Substitute
    @Intrinsic("reverse_bytes")
    static native long reverseBytes(long value);
}
