package sun.net.spi;

import aotc.jdk.Unsupported;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

/** Under java.net.useSystemProxies, java asks the desktop. Most servers have none to ask. */
@TargetClass(DefaultProxySelector.class)
final class Target_DefaultProxySelector {
    @Native
    private static boolean init() {
        if (System.getenv("XDG_CURRENT_DESKTOP") != null) {
            throw Unsupported.error("java.net.useSystemProxies on a desktop");
        }
        return false;
    }
}
