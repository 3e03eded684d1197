package java.lang;

import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Export;
import aotc.jdk.Launch;

/** Runs the program, as the java launcher does. */
final class Launcher {
    private Launcher() {}

    @Export("aotc_java_main")
    @Effects(Effect.HIDDEN)
    static void run() {
        Target_Thread main = Threads.adopt("main");
        int status = 0;
        try {
            Build.callMain(Launch.arguments());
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
}
