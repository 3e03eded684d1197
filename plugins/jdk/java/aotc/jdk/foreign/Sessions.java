package aotc.jdk.foreign;

import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import java.lang.ref.Reference;
import jdk.internal.misc.Unsafe;

/**
 * Makes it safe to close a shared arena while other threads use it, at no cost of an atomic update.
 *
 * <p>An access marks its carrier as inside, checks the session, touches the memory, and takes the
 * mark away. The closer changes the session's state, and then has every thread pass a safepoint.
 * From then on an access either sees that state, or had made its mark before. The closer waits for
 * those marks.
 */
@Effects({Effect.HIDDEN, Effect.ALWAYS_INLINE})
final class Sessions {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();
    private static final long STATE = UNSAFE.objectFieldOffset(Target_Session.class, "state");
    private static final long MARK = UNSAFE.objectFieldOffset(Thread.class, "sharedAccess");

    /** The closer turns INSIDE into AWAITED, so that it can tell this access from the next. */
    private static final int OUTSIDE = 0, INSIDE = 1, AWAITED = 2;

    private Sessions() {}

    private static boolean isShared(Object session) {
        return session instanceof Target_Session.Shared && !(session instanceof Target_Session.Automatic);
    }

    /** If it returns, {@link #leave} must follow, and the thread must not wait in between. */
    static void enter(Target_Session session) {
        if (isShared(session)) {
            UNSAFE.putIntOpaque(Threads.currentCarrier(), MARK, INSIDE);
            if (UNSAFE.getIntOpaque(session, STATE) < 0) {
                throw Refusals.ofSession(session);
            }
        } else if (session.state < 0 || session.owner != null && session.owner != Thread.currentThread()) {
            throw Refusals.ofSession(session);
        }
    }

    /** The memory of an automatic arena or of a buffer lasts only while its session is reachable. */
    static void leave(Object session) {
        if (isShared(session)) {
            UNSAFE.putIntRelease(Threads.currentCarrier(), MARK, OUTSIDE);
        } else {
            Reference.reachabilityFence(session);
        }
    }

    static void awaitAccesses() {
        handshake();
        for (Thread thread : Threads.all()) {
            UNSAFE.compareAndSetInt(thread, MARK, INSIDE, AWAITED);
            while (UNSAFE.getIntAcquire(thread, MARK) == AWAITED) {
                Thread.yield();
            }
        }
    }

    @CFunction("aotc_thread_handshake")
    private static native void handshake();
}
