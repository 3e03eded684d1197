package java.lang.ref;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.Original;
import aotc.substitute.Renamed;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(ReferenceQueue.class)
final class Target_ReferenceQueue {
    /** Starts the thread that empties the queue, when there is first something in it. */
    @Inject Runnable consumerStarter;

    /** The queue of references that have none. */
    @Alias
    @Renamed("NULL_QUEUE")
    static ReferenceQueue<Object> NULL;

    @Substitute
    Reference<?> poll() {
        PendingReferences.process();
        return plainPoll();
    }

    @Original("poll")
    private native Reference<?> plainPoll();

    @Substitute
    @Effects(Effect.HIDDEN)
    Reference<?> remove(long milliseconds) throws InterruptedException {
        PendingReferences.startHandler();
        return plainRemove(milliseconds);
    }

    @Original("remove")
    private native Reference<?> plainRemove(long milliseconds) throws InterruptedException;

    @Substitute
    @Effects(Effect.HIDDEN)
    Reference<?> remove() throws InterruptedException {
        PendingReferences.startHandler();
        return plainRemove();
    }

    @Original("remove")
    private native Reference<?> plainRemove() throws InterruptedException;
}
