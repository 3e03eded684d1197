package sun.security.provider;

import aotc.jdk.Accelerators;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.Alias;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(SHA.class)
final class Target_SHA {
    @Alias private int[] state;

    @Substitute
    @Effects(Effect.HIDDEN)
    private void implCompress0(byte[] bytes, int start) {
        if (Accelerators.hasDigests()) {
            Accelerators.sha1(state, bytes, start);
        } else {
            plainCompress(bytes, start);
        }
    }

    @Original("implCompress0")
    private native void plainCompress(byte[] bytes, int start);
}
