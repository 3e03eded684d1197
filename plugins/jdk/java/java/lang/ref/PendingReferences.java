package java.lang.ref;

import aotc.jdk.Build;
import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import java.util.concurrent.ThreadFactory;
import jdk.internal.access.JavaLangRefAccess;
import jdk.internal.ref.Target_CleanerImpl;

/**
 * Moves the references that the collector has cleared to their queues.
 *
 * <p>Whichever thread looks at a queue, or makes a reference that has one, does that work. So a
 * program has a handler thread only once it waits on a queue.
 */
@SuppressWarnings("exports")
public final class PendingReferences implements JavaLangRefAccess {
    private static final Object LOCK = new Object();

    private static volatile boolean hasHandler;

    PendingReferences() {}

    /** Returns whether there was any. */
    public static boolean process() {
        if (Build.isRunning() || !arePending()) {
            return false;
        }
        // Carriers take the queues' locks too, so a virtual thread must not unmount with one.
        Continuations.pin();
        try {
            for (Target_Reference reference; (reference = take()) != null; ) {
                deliver(reference);
            }
        } finally {
            Continuations.unpin();
        }
        return true;
    }

    private static void deliver(Target_Reference reference) {
        if ((Object) reference instanceof jdk.internal.ref.Cleaner cleaner) {
            cleaner.clean();
            return;
        }
        Target_ReferenceQueue queue = (Target_ReferenceQueue) (Object) reference.queue;
        reference.enqueueFromPending();
        if (queue.consumerStarter != null) {
            startConsumer(queue);
        }
    }

    private static void startConsumer(Target_ReferenceQueue queue) {
        Runnable starter;
        synchronized (LOCK) {
            starter = queue.consumerStarter;
            queue.consumerStarter = null;
        }
        if (starter != null) {
            starter.run();
        }
    }

    static void startHandler() {
        if (hasHandler) {
            return;
        }
        synchronized (LOCK) {
            if (!hasHandler) {
                Threads.startSystemDaemon("Reference Handler", PendingReferences::handle);
                hasHandler = true;
            }
        }
    }

    private static void handle() {
        while (true) {
            awaitPending();
            process();
        }
    }

    /** A cleaner whose thread starts when it first has something to clean. */
    public static Cleaner newLazyCleaner(ThreadFactory factory) {
        Cleaner cleaner = (Cleaner) (Object) new Target_Cleaner();
        Object queue = ((Target_CleanerImpl) (Object) cleaner.impl).queue;
        ((Target_ReferenceQueue) queue).consumerStarter =
                () -> cleaner.impl.start(cleaner, factory);
        return cleaner;
    }

    @Override
    public boolean waitForReferenceProcessing() {
        return process();
    }

    @Override
    public void runFinalization() {
        Finalizer.runFinalization();
    }

    // Later JDKs' interface has these two as well.

    public void startThreads() {}

    @SuppressWarnings("unchecked")
    public <T> ReferenceQueue<T> newNativeReferenceQueue() {
        return (ReferenceQueue<T>) (Object) new Target_NativeReferenceQueue();
    }

    @CFunction("aotc_references_are_pending")
    @Effects(Effect.LEAF)
    private static native boolean arePending();

    @CFunction("aotc_references_take_pending")
    @Effects(Effect.LEAF)
    private static native Target_Reference take();

    @CFunction("aotc_references_await_pending")
    private static native void awaitPending();
}
