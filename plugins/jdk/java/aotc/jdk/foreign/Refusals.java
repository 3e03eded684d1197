package aotc.jdk.foreign;

import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;

/** Has the JDK's own checks throw, for an access that a quicker test has found wrong. */
@Effects({Effect.HIDDEN, Effect.COLD, Effect.NEVER_INLINE, Effect.NO_RETURN})
final class Refusals {
    private Refusals() {}

    static RuntimeException ofSession(Target_Session session) {
        Sessions.leave(session);
        session.checkValidState();
        throw new AssertionError("the session is open");
    }

    static RuntimeException ofPlace(
            Target_Segment segment, Target_Layout layout, long offset, boolean isWrite) {
        if (Build.release() >= 25) {
            segment.checkEnclosingLayout(offset, (Foreign.MemoryLayout) layout, !isWrite);
        }
        segment.checkAccess(offset, layout.byteSize, !isWrite);
        throw ofAddress(Segments.startOf(segment) + offset);
    }

    static RuntimeException ofAddress(long address) {
        throw new IllegalArgumentException("Misaligned access at address: " + address);
    }
}
