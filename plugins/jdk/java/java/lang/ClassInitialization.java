package java.lang;

import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Service;

/** The state of a class whose initialisation has begun at run time (JVMS 5.5). */
final class ClassInitialization {
    /** Guards every class's state. It is never held while an initialiser runs. */
    private static final Object LOCK = new Object();

    /** The handle of the thread that is initialising the class, or 0 once that has ended. */
    private long initializer;

    private Throwable failure;
    private String failedThread;

    private ClassInitialization(long initializer) {
        this.initializer = initializer;
    }

    @Service
    @Effects({Effect.HIDDEN, Effect.NEVER_INLINE})
    static boolean beginInitialization(Class<?> type) {
        Target_Class inside = Classes.inside(type);
        long self = Threads.currentHandle();
        ClassInitialization state;
        // As on HotSpot, a virtual thread stays mounted until the end, so its carrier stands for it.
        Continuations.pin();
        synchronized (LOCK) {
            state = inside.initialization;
            if (state == null) {
                inside.initialization = new ClassInitialization(self);
                return true;
            }
            while (state.initializer != 0 && state.initializer != self) {
                Monitors.awaitQuietly(LOCK);
            }
        }
        Continuations.unpin();
        if (state.failure == null) {
            return false;
        }
        Error error = new NoClassDefFoundError("Could not initialize class " + type.getName());
        if (Build.isAtLeast("17.0.8")) {
            error.initCause(state.recallFailure());
        }
        throw error;
    }

    @Service
    @Effects({Effect.HIDDEN, Effect.NEVER_INLINE})
    static void endInitialization(Class<?> type) {
        synchronized (LOCK) {
            Classes.inside(type).initialization.initializer = 0;
            LOCK.notifyAll();
        }
        Continuations.unpin();
    }

    @Service
    @Effects({Effect.HIDDEN, Effect.NEVER_INLINE, Effect.COLD})
    static Throwable failInitialization(Class<?> type, Throwable failure) {
        ClassInitialization state = Classes.inside(type).initialization;
        state.failure = failure;
        state.failedThread = Thread.currentThread().getName();
        endInitialization(type);
        return failure instanceof Error ? failure : new ExceptionInInitializerError(failure);
    }

    static boolean hasEnded(Class<?> type) {
        synchronized (LOCK) {
            ClassInitialization state = Classes.inside(type).initialization;
            return state != null && state.initializer == 0 && state.failure == null;
        }
    }

    /** As on HotSpot, later users get a description of the failure, with its stack trace. */
    private Error recallFailure() {
        String message = ((Target_Throwable) (Object) failure).detailMessage;
        String text = failure.getClass().getName() + (message == null ? "" : ": " + message);
        Error error =
                new ExceptionInInitializerError(
                        "Exception " + text + " [in thread \"" + failedThread + "\"]");
        error.setStackTrace(failure.getStackTrace());
        return error;
    }
}
