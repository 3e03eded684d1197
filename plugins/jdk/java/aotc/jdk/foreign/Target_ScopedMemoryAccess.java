package aotc.jdk.foreign;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Redirect;
import aotc.substitute.Native;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;

/** Each access of the JDK's checks its sessions first, and has a fence for them in a finally. */
@TargetClass(className = "jdk.internal.misc.ScopedMemoryAccess")
@Since(21)
@Effects(Effect.HIDDEN)
final class Target_ScopedMemoryAccess {
    @Redirect("jdk.internal.foreign.MemorySessionImpl.checkValidStateRaw")
    @Effects(Effect.ALWAYS_INLINE)
    static void enter(Target_Session session) {
        Sessions.enter(session);
    }

    @Redirect("java.lang.ref.Reference.reachabilityFence")
    @Effects(Effect.ALWAYS_INLINE)
    static void leave(Object session) {
        if (session != null) {
            Sessions.leave(session);
        }
    }

    @Native
    boolean closeScope0(Target_Session session) {
        Sessions.awaitAccesses();
        return true;
    }

    @Native
    void closeScope0(Target_Session session, AccessError error) {
        Sessions.awaitAccesses();
    }

    @TargetClass(className = "jdk.internal.misc.ScopedMemoryAccess$ScopedAccessError")
    @Since(21)
    static final class AccessError {}
}
