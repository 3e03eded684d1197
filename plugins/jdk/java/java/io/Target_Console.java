package java.io;

import aotc.jdk.Posix;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** The natives of the terminal. */
@TargetClass(Console.class)
final class Target_Console {
    @Substitute
    private static String encoding() {
        return null;
    }

    @Substitute
    private static boolean echo(boolean on) throws IOException {
        return Posix.check(Posix.setEcho(0, on)) != 0;
    }

    /** A bit for each standard descriptor that is a terminal. */
    @Substitute
    private static int ttyStatus() {
        int status = 0;
        for (int descriptor = 0; descriptor <= 2; descriptor++) {
            status |= Posix.isTerminal(descriptor) ? 1 << descriptor : 0;
        }
        return status;
    }
}
