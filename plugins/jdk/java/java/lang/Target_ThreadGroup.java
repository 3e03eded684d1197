package java.lang;

import aotc.jdk.Build;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;

@TargetClass(ThreadGroup.class)
final class Target_ThreadGroup {
    /** Makes the system group. */
    @Alias
    Target_ThreadGroup() {}

    @Before(21)
    @Alias
    native void addUnstarted();

    @Before(21)
    @Alias
    native void add(Target_Thread thread);

    /** A parent holds strongly the groups that a JVM would make while it starts. */
    @Since(21)
    @Redirect("jdk.internal.misc.VM.isBooted")
    static boolean isRunTime() {
        return !Build.isRunning();
    }
}
