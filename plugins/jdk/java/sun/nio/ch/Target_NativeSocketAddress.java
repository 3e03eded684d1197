package sun.nio.ch;

import aotc.jdk.Sockets;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.net.SocketAddresses;

/** The layout of socket addresses. */
@TargetClass(NativeSocketAddress.class)
final class Target_NativeSocketAddress {
    @Native
    static int AFINET() {
        return Sockets.AF_INET;
    }

    @Native
    static int AFINET6() {
        return Sockets.AF_INET6;
    }

    @Native
    static int sizeofSockAddr4() {
        return SocketAddresses.IPV4_SIZE;
    }

    @Native
    static int sizeofSockAddr6() {
        return SocketAddresses.IPV6_SIZE;
    }

    @Native
    static int sizeofFamily() {
        return Short.BYTES;
    }

    @Native
    static int offsetFamily() {
        return 0;
    }

    @Native
    static int offsetSin4Port() {
        return SocketAddresses.PORT_OFFSET;
    }

    @Native
    static int offsetSin4Addr() {
        return SocketAddresses.IPV4_OFFSET;
    }

    @Native
    static int offsetSin6Port() {
        return SocketAddresses.PORT_OFFSET;
    }

    @Native
    static int offsetSin6Addr() {
        return SocketAddresses.IPV6_OFFSET;
    }

    @Native
    static int offsetSin6ScopeId() {
        return SocketAddresses.SCOPE_OFFSET;
    }

    @Native
    static int offsetSin6FlowInfo() {
        return SocketAddresses.FLOW_OFFSET;
    }
}
