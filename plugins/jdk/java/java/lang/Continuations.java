package java.lang;

import aotc.jdk.Build;
import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Export;

/** The runtime's continuations: see runtime/interface.h. */
public final class Continuations {
    // How a run ends.
    static final int YIELDED = 0;
    static final int BLOCKED = 1;
    static final int FINISHED = 2;

    /** What a yield gives when there is no memory to keep the frames in. */
    private static final int NO_MEMORY = -1;

    private Continuations() {}

    /** Keeps the caller on its carrier until {@link #unpin}. */
    public static void pin() {
        if (Build.release() >= 21 && !Build.isRunning()) {
            addPins(1);
        }
    }

    public static void unpin() {
        if (Build.release() >= 21 && !Build.isRunning() && !addPins(-1)) {
            throw new IllegalStateException("Not pinned");
        }
    }

    /** Makes sure that one more continuation can be started. */
    static void reserve() {
        if (Build.release() == 21) {
            PinningRemedies.need();
        }
        if (!tryToReserve()) {
            throw new OutOfMemoryError("no addresses are left for the stack of a virtual thread");
        }
    }

    @Export("aotc_java_run_continuation")
    @Effects(Effect.HIDDEN)
    static void runToEnd(Object continuation) {
        if (Build.release() >= 21) {
            ((Target_Continuation) continuation).runToEnd();
        }
    }

    /** Returns 0 when the caller has been resumed, or else why it is pinned. */
    @Effects(Effect.HIDDEN)
    static int leave() {
        int obstacle = tryToLeave();
        if (obstacle == NO_MEMORY) {
            throw new OutOfMemoryError("Java heap space");
        }
        return obstacle;
    }

    @CFunction("aotc_continuation_add_pins")
    @Effects(Effect.LEAF)
    private static native boolean addPins(int change);

    @CFunction("aotc_continuation_reserve")
    private static native boolean tryToReserve();

    @CFunction("aotc_continuation_new")
    static native long create(Thread virtual, boolean carriesMonitors);

    @CFunction("aotc_continuation_run")
    @Effects(Effect.SWITCHES_STACKS)
    static native int run(long handle, Target_Continuation continuation);

    @CFunction("aotc_continuation_yield")
    private static native int tryToLeave();

    @CFunction("aotc_continuation_obstacle")
    static native int obstacle();

    @CFunction("aotc_continuation_can_unmount")
    static native boolean canUnmount();

    @CFunction("aotc_continuation_take_unblocked")
    static native Target_VirtualThread takeUnblocked();

    @CFunction("aotc_continuation_capture")
    static native int capture(long handle, long[] addresses);
}
