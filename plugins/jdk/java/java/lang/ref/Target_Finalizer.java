package java.lang.ref;

import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;

@TargetClass(Finalizer.class)
final class Target_Finalizer {
    @Native
    private static boolean isFinalizationEnabled() {
        return true;
    }

    @Native
    private static void reportComplete(Object object) {}

    /** Before JDK 21, the initialiser starts the thread itself. */
    @Since(21)
    @Redirect(value = "java.lang.ref.Finalizer.isFinalizationEnabled", in = "<clinit>")
    static boolean startOnFirstObject() {
        ((Target_ReferenceQueue) (Object) queue).consumerStarter =
                () -> startFinalizerThread(Threads.systemGroup());
        return true;
    }

    @Alias private static ReferenceQueue<Object> queue;

    @Since(21)
    @Alias
    static native void startFinalizerThread(ThreadGroup group);
}
