package java.util;

import aotc.jdk.Base64Runs;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(Base64.Encoder.class)
final class Target_Base64_Encoder {
    @Substitute
    @Effects(Effect.HIDDEN)
    private void encodeBlock(byte[] bytes, int start, int end, byte[] text, int to, boolean isUrl) {
        int groups = Base64Runs.encode(bytes, start, end, text, to, isUrl);
        plainEncodeBlock(bytes, start + 3 * groups, end, text, to + 4 * groups, isUrl);
    }

    @Original("encodeBlock")
    private native void plainEncodeBlock(byte[] bytes, int start, int end, byte[] text, int to, boolean isUrl);
}
