package java.lang;

import aotc.jdk.Build;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.concurrent.atomic.AtomicLong;

@TargetClass(className = "java.lang.Thread$ThreadIdentifiers")
@Since(21)
@Substitute
final class Target_Thread_ThreadIdentifiers {
    /** It starts at the main thread's. */
    private static final AtomicLong NEXT = new AtomicLong(Build.release() < 25 ? 1 : 3);

    @Substitute
    static long next() {
        return NEXT.getAndIncrement();
    }
}
