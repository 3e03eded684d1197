package jdk.internal.logger;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

@TargetClass(LoggerFinderLoader.class)
final class Target_LoggerFinderLoader {
    @Alias static Object lock;

    /** Nothing checks its permissions, and a FilePermission brings in the security properties. */
    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {
        lock = new Object();
    }
}
