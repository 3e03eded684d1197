package jdk.internal.misc;

import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Posix;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.util.List;

@TargetClass(Signal.class)
final class Target_Signal {
    /** Linux's signals, from number 1. */
    private static final List<String> NAMES =
            List.of(
                    "HUP", "INT", "QUIT", "ILL", "TRAP", "ABRT", "BUS", "FPE", "KILL", "USR1",
                    "SEGV", "USR2", "PIPE", "ALRM", "TERM", "STKFLT", "CHLD", "CONT", "STOP",
                    "TSTP", "TTIN", "TTOU", "URG", "XCPU", "XFSZ", "VTALRM", "PROF", "WINCH", "IO",
                    "PWR", "SYS");

    private static boolean hasDispatcher;

    @Native
    static int findSignal0(String name) {
        int index = NAMES.indexOf(name);
        return index < 0 ? -1 : index + 1;
    }

    /** The caller holds the class's monitor. The actions are those of runtime/interface.h. */
    @Native
    static long handle0(int signal, long action) {
        if (!hasDispatcher) {
            Threads.startSystemDaemon("Signal Dispatcher", Target_Signal::dispatchAll);
            hasDispatcher = true;
            // A program may pass a signal on to the handler that it replaces.
            Target_Shutdown.catchSignals();
        }
        return setAction(signal, (int) action);
    }

    @Native
    static void raise0(int signal) {
        Posix.kill(Posix.processId(), signal);
    }

    @Alias
    static native void dispatch(int signal);

    static void dispatchAll() {
        while (true) {
            dispatch(await());
        }
    }

    @CFunction("aotc_signal_set_action")
    @Effects(Effect.LEAF)
    private static native int setAction(int signal, int action);

    @CFunction("aotc_signal_await")
    private static native int await();
}
