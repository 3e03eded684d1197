package java.util;

import aotc.jdk.Base64Runs;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.IfDeclared;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(Base64.Decoder.class)
final class Target_Base64_Decoder {
    /** MIME's lines are shorter than a stretch. */
    @Substitute
    @IfDeclared
    @Effects(Effect.HIDDEN)
    private int decodeBlock(byte[] text, int start, int end, byte[] bytes, int to, boolean isUrl, boolean isMime) {
        int groups = isMime ? 0 : Base64Runs.decode(text, start, end, bytes, to, isUrl);
        return 3 * groups + plainDecodeBlock(text, start + 4 * groups, end, bytes, to + 3 * groups, isUrl, isMime);
    }

    @IfDeclared
    @Original("decodeBlock")
    private native int plainDecodeBlock(
            byte[] text, int start, int end, byte[] bytes, int to, boolean isUrl, boolean isMime);
}
