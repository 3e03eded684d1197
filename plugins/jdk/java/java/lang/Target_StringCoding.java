package java.lang;

import aotc.jdk.ByteRuns;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(StringCoding.class)
final class Target_StringCoding {
    @Substitute
    @Effects(Effect.HIDDEN)
    public static boolean hasNegatives(byte[] bytes, int start, int count) {
        return ByteRuns.canScan(bytes, start, count)
                ? ByteRuns.hasNegatives(bytes, start, count)
                : plainHasNegatives(bytes, start, count);
    }

    @Original("hasNegatives")
    @Effects(Effect.COLD)
    private static native boolean plainHasNegatives(byte[] bytes, int start, int count);
}
