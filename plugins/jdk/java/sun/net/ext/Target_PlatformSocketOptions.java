package sun.net.ext;

import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;

/** Makes Linux's socket options without reflection. */
@TargetClass(className = "jdk.net.ExtendedSocketOptions$PlatformSocketOptions")
final class Target_PlatformSocketOptions {
    @Redirect("jdk.net.ExtendedSocketOptions$PlatformSocketOptions.create")
    static Target_PlatformSocketOptions create() {
        return (Target_PlatformSocketOptions) (Object) new Target_LinuxSocketOptions();
    }
}
