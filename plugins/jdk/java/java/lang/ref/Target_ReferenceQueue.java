package java.lang.ref;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.TargetClass;

@TargetClass(ReferenceQueue.class)
final class Target_ReferenceQueue {
    @Alias volatile Reference<?> head;

    /** Starts the thread that empties the queue, when there is first something in it. */
    @Inject Runnable consumerStarter;

    @Redirect(value = "java.lang.ref.ReferenceQueue.head", in = "poll")
    static Reference<?> headAfterProcessing(Target_ReferenceQueue queue) {
        PendingReferences.process();
        return queue.head;
    }

    @Redirect(value = "java.lang.Object.wait", in = "remove")
    @Effects(Effect.HIDDEN)
    static void awaitHandler(Object lock, long milliseconds) throws InterruptedException {
        PendingReferences.startHandler();
        lock.wait(milliseconds);
    }
}
