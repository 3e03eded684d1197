package java.lang;

import aotc.jdk.Platform;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(Shutdown.class)
final class Target_Shutdown {
    @Substitute
    static void beforeHalt() {}

    @Substitute
    static void halt0(int status) {
        Platform.exit(status);
    }
}
