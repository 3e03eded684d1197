package java.io;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Posix;
import aotc.jdk.Redirect;
import aotc.jdk.Unsupported;
import aotc.substitute.Native;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;
import java.util.ServiceConfigurationError;

/** The natives of the terminal. */
@TargetClass(Console.class)
final class Target_Console {
    @Native
    private static String encoding() {
        return null;
    }

    @Native
    private static boolean echo(boolean on) throws IOException {
        return Posix.check(Posix.setEcho(0, on)) != 0;
    }

    /** The JDK takes its own console when the search for a line editor fails. */
    @Since(21)
    @Redirect("java.lang.ModuleLayer.boot")
    @Effects(Effect.NO_RETURN)
    static ModuleLayer seekProviders() {
        String module = System.getProperty("jdk.console", "java.base");
        if (!module.equals("java.base")) {
            throw Unsupported.error("the console of " + module);
        }
        throw new ServiceConfigurationError(module);
    }

    @Native
    private static boolean istty() {
        return Posix.isTerminal(0) && Posix.isTerminal(1);
    }

    /** A bit for each standard descriptor that is a terminal. */
    @Native
    private static int ttyStatus() {
        int status = 0;
        for (int descriptor = 0; descriptor <= 2; descriptor++) {
            status |= Posix.isTerminal(descriptor) ? 1 << descriptor : 0;
        }
        return status;
    }
}
