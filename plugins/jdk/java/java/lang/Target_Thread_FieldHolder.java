package java.lang;

import aotc.substitute.Alias;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;

@TargetClass(className = "java.lang.Thread$FieldHolder")
@Since(21)
final class Target_Thread_FieldHolder {
    @Alias long stackSize;
    @Alias volatile int threadStatus;

    @Alias
    Target_Thread_FieldHolder(
            ThreadGroup group, Runnable task, long stackSize, int priority, boolean isDaemon) {}
}
