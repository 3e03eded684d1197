package java.lang;

import aotc.substitute.Alias;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

/** Makes no context of permissions, which nothing would check. */
@TargetClass(className = "java.lang.Thread$Constants")
@Since(21)
final class Target_Thread_Constants {
    @Alias static ThreadGroup VTHREAD_GROUP;

    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {
        VTHREAD_GROUP = new ThreadGroup(Threads.systemGroup(), "VirtualThreads");
    }
}
