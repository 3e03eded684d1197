package java.lang;

import aotc.jdk.Build;
import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Export;
import aotc.jdk.Launch;
import aotc.jdk.MappingFaults;
import java.lang.ref.References;
import jdk.internal.misc.Unsafe;

/** Runs the program, as the java launcher does. */
final class Launcher {
    private Launcher() {}

    @Export("aotc_java_main")
    @Effects(Effect.HIDDEN)
    static void run() {
        describeLayouts();
        Target_Thread main = Threads.adopt("main");
        int status = 0;
        try {
            Build.callMain(Launch.arguments());
            MappingFaults.check();
        } catch (Throwable failure) {
            status = 1;
            Threads.report(main, failure);
        }
        Threads.finish(main);
        Threads.awaitOthers();
        Threads.adopt("DestroyJavaVM");
        Shutdown.shutdown();
        Shutdown.halt(status);
    }

    /** The runtime prints stacks and clears references without knowing the library's classes. */
    @Export("aotc_java_start_library")
    private static void describeLayouts() {
        Unsafe unsafe = Unsafe.getUnsafe();
        describeNames(
                (int) unsafe.objectFieldOffset(Class.class, "name"),
                (int) unsafe.objectFieldOffset(Thread.class, "name"),
                (int) unsafe.objectFieldOffset(String.class, "value"),
                (int) unsafe.objectFieldOffset(String.class, "coder"));
        References.describe();
    }

    @CFunction("aotc_names_describe")
    @Effects(Effect.LEAF)
    private static native void describeNames(int className, int threadName, int value, int coder);
}
