package java.util.concurrent;

import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(ForkJoinTask.class)
final class Target_ForkJoinTask {
    @Alias volatile ForkJoinTask.Aux aux;

    /** Another thread's exception is wrapped, so that its trace shows the joining thread too. */
    @Before(25)
    @Substitute
    Throwable getThrowableException() {
        return thrownFor(aux);
    }

    private static Throwable thrownFor(ForkJoinTask.Aux failure) {
        Throwable thrown = failure == null ? null : failure.ex;
        if (thrown == null || failure.thread == Thread.currentThread()) {
            return thrown;
        }
        try {
            return ((Target_Throwable) (Object) thrown).wrapInOwnClass();
        } catch (Throwable constructorFailure) {
            return thrown;
        }
    }

    @Since(25)
    @Substitute
    private Throwable getException(boolean wraps) {
        ForkJoinTask<?> self = (ForkJoinTask<?>) (Object) this;
        if (!self.isCompletedAbnormally()) {
            return null;
        }
        Throwable thrown = self.isCancelled() ? null : thrownFor(aux);
        if (thrown == null) {
            return new CancellationException();
        }
        return wraps ? new ExecutionException(thrown) : thrown;
    }
}
