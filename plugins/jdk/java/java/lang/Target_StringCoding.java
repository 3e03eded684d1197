package java.lang;

import aotc.jdk.ByteRuns;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.Original;
import aotc.substitute.Since;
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

    /** It may give fewer than there are, and 0 spares a second scan. */
    @Since(21)
    @Substitute
    @Effects(Effect.HIDDEN)
    public static int countPositives(byte[] bytes, int start, int count) {
        if (!ByteRuns.canScan(bytes, start, count)) {
            return plainCountPositives(bytes, start, count);
        }
        return ByteRuns.hasNegatives(bytes, start, count) ? 0 : count;
    }

    @Since(21)
    @Original("countPositives")
    @Effects(Effect.COLD)
    private static native int plainCountPositives(byte[] bytes, int start, int count);
}
