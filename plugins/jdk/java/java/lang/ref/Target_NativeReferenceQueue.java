package java.lang.ref;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;

@TargetClass(className = "java.lang.ref.NativeReferenceQueue")
@Since(21)
@Before(25)
final class Target_NativeReferenceQueue {
    @Alias
    Target_NativeReferenceQueue() {}

    // It overrides the methods that Target_ReferenceQueue changes.

    @Redirect(value = "java.lang.ref.ReferenceQueue.headIsNull", in = "poll")
    static boolean isEmptyAfterProcessing(Target_NativeReferenceQueue queue) {
        PendingReferences.process();
        return queue.headIsNull();
    }

    @Alias
    native boolean headIsNull();

    @Redirect("java.lang.Object.wait")
    @Effects(Effect.HIDDEN)
    static void awaitHandler(Object lock, long milliseconds) throws InterruptedException {
        PendingReferences.startHandler();
        lock.wait(milliseconds);
    }

    @Redirect("java.lang.Object.wait")
    @Effects(Effect.HIDDEN)
    static void awaitHandler(Object lock) throws InterruptedException {
        awaitHandler(lock, 0);
    }
}
