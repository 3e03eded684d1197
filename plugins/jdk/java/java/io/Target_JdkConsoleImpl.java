package java.io;

import aotc.jdk.Posix;
import aotc.substitute.Native;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;

@TargetClass(className = "jdk.internal.io.JdkConsoleImpl")
@Since(21)
final class Target_JdkConsoleImpl {
    @Native
    private static boolean echo(boolean on) throws IOException {
        return Posix.check(Posix.setEcho(0, on)) != 0;
    }
}
