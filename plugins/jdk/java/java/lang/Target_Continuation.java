package java.lang;

import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Inject;
import aotc.substitute.Native;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.Arrays;

/** Runs on a stack of the runtime's, where HotSpot would keep its frames in the heap. */
@TargetClass(className = "jdk.internal.vm.Continuation")
@Since(21)
final class Target_Continuation {
    @Redirect("jdk.internal.vm.StackChunk.init")
    static void needNoChunks() {}

    // Only speed depends on jdk.preserveScopedValueCache, so the class is initialised without it.

    @Before(25)
    @Redirect("sun.security.action.GetPropertyAction.privilegedGetProperty")
    static final String NOT_SET = null;

    @Since(25)
    @Redirect("java.lang.System.getProperty")
    static final String UNSET = null;

    /** The runtime's, from the first run to the end. */
    @Inject long handle;

    /** What has ended it, on its way from the continuation's stack to the carrier's. */
    @Inject Throwable failure;

    @Substitute
    private boolean isStarted() {
        return handle != 0;
    }

    @Native
    @Effects(Effect.HIDDEN)
    private static void enterSpecial(Target_Continuation self, boolean resumes, boolean isVirtual)
            throws Throwable {
        Thread virtual = isVirtual ? Thread.currentThread() : null;
        boolean carriesMonitors = Build.release() >= 25 && isVirtual;
        if (!resumes) {
            if (!isVirtual) {
                Continuations.reserve(); // a virtual thread did so when it could still fail to start
            }
            self.handle = Continuations.create(virtual, carriesMonitors);
        } else if (carriesMonitors) {
            Target_VirtualThread.of(virtual).endBlocking();
        }
        int outcome = Continuations.run(self.handle, self);
        if (carriesMonitors && outcome == Continuations.BLOCKED) {
            Target_VirtualThread.of(virtual).beginBlocking();
        } else if (outcome == Continuations.FINISHED) {
            self.handle = 0;
            if (self.failure != null) {
                throw self.failure;
            }
        }
    }

    /** The first frame on the new stack. */
    @Inject
    @Effects(Effect.HIDDEN)
    void runToEnd() {
        try {
            enter(this, false);
        } catch (Throwable thrown) {
            failure = thrown;
        }
    }

    @Alias
    private static native void enter(Target_Continuation self, boolean resumes);

    @Native
    @Effects(Effect.HIDDEN)
    private static int doYield() {
        return Continuations.leave();
    }

    @Native
    private static int isPinned0(Target_ContinuationScope scope) {
        return Continuations.obstacle();
    }

    @Native
    static void pin() {
        Continuations.pin();
    }

    @Native
    static void unpin() {
        Continuations.unpin();
    }

    /** The caller sees to it that the continuation is not resumed meanwhile. */
    @Substitute
    StackTraceElement[] getStackTrace() {
        long[] addresses = new long[Frames.DEPTH_LIMIT];
        int count = handle == 0 ? 0 : Continuations.capture(handle, addresses);
        StackTraceElement[] trace = new Frames(Arrays.copyOf(addresses, count)).traceOrNull();
        return Target_StackTraceElement.of(trace != null ? trace : new StackTraceElement[0]);
    }
}
