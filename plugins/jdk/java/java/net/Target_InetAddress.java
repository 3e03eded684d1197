package java.net;

import aotc.jdk.Sockets;
import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

@TargetClass(InetAddress.class)
final class Target_InetAddress {
    @Alias
    @Before(21)
    static int preferIPv6Address;

    /** The family whose addresses come first, or AF_UNSPEC for the system's order. */
    static int preferredFamily() {
        return switch (preferIPv6Address) {
            case 0 -> Sockets.AF_INET;
            case 1 -> Sockets.AF_INET6;
            default -> Sockets.AF_UNSPEC;
        };
    }

    @Native
    private static boolean isIPv4Available() {
        return true;
    }

    @Native
    private static boolean isIPv6Supported() {
        return SocketAddresses.hasIpv6();
    }
}
