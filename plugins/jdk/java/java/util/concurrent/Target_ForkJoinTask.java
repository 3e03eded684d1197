package java.util.concurrent;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(ForkJoinTask.class)
final class Target_ForkJoinTask {
    @Alias volatile ForkJoinTask.Aux aux;

    /** Another thread's exception is wrapped, so that its trace shows the joining thread too. */
    @Substitute
    Throwable getThrowableException() {
        ForkJoinTask.Aux failure = aux;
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
}
