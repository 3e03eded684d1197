package java.io;

import aotc.jdk.Posix;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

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
