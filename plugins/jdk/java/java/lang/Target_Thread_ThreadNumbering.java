package java.lang;

import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.concurrent.atomic.AtomicInteger;

/** Counts without reflection. */
@TargetClass(className = "java.lang.Thread$ThreadNumbering")
@Since(21)
@Substitute
final class Target_Thread_ThreadNumbering {
    private static final AtomicInteger NEXT = new AtomicInteger();

    @Substitute
    static int next() {
        return NEXT.getAndIncrement();
    }
}
