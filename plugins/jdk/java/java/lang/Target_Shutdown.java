package java.lang;

import aotc.jdk.Platform;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.Original;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import jdk.internal.misc.Signal;

@TargetClass(Shutdown.class)
public final class Target_Shutdown {
    @Alias static Object lock;

    private Target_Shutdown() {}

    /** Makes SIGHUP, SIGINT and SIGTERM run the hooks. Until then the runtime just exits. */
    public static void catchSignals() {
        synchronized (Signal.class) {
            Terminator.setup();
        }
    }

    /** Adding the first hook is what makes signals worth a thread. */
    @Redirect(value = "java.lang.Shutdown.lock", in = "add")
    static Object lockForAdding() {
        catchSignals();
        return lock;
    }

    @Native
    static void beforeHalt() {}

    @Native
    static void halt0(int status) {
        Platform.exit(status);
    }

    @Since(21)
    @Substitute
    private static void logRuntimeExit(int status) {
        ExitLogging.logIfIncluded(status);
    }

    @Since(21)
    @Original("logRuntimeExit")
    static native void plainLog(int status);
}
