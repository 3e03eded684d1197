package java.lang;

import aotc.jdk.Build;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.concurrent.atomic.AtomicInteger;

@TargetClass(ThreadLocal.class)
final class Target_ThreadLocal {
    @Alias static AtomicInteger nextHashCode;
    @Alias static int HASH_INCREMENT;

    @Since(21)
    @Redirect("java.lang.ThreadLocal.traceVirtualThreadLocals")
    static final boolean NO_TRACING = false;

    @Since(21)
    @Redirect("java.lang.ThreadLocal.TRACE_VTHREAD_LOCALS")
    static final boolean IS_TRACING = false;

    /** The counter would keep every initialiser that makes a ThreadLocal from the build. */
    @Substitute
    static int nextHashCode() {
        return Build.isRunning() ? new Object().hashCode() : nextHashCode.getAndAdd(HASH_INCREMENT);
    }
}
