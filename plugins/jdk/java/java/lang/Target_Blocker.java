package java.lang;

import aotc.substitute.Before;
import aotc.substitute.Original;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(className = "jdk.internal.misc.Blocker")
@Since(21)
@Before(25)
final class Target_Blocker {
    private static final long NOT_COMPENSATED = -1;

    @Substitute
    static long begin() {
        PinningRemedies remedies = PinningRemedies.get();
        return remedies == null ? NOT_COMPENSATED : remedies.beginBlocking();
    }

    @Original("begin")
    static native long plainBegin();

    @Substitute
    static void end(long token) {
        if (token >= 0) {
            PinningRemedies.get().endBlocking(token);
        }
    }

    @Original("end")
    static native void plainEnd(long token);
}
