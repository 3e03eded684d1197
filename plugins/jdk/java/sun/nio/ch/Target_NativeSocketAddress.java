package sun.nio.ch;

import aotc.jdk.Redirect;
import aotc.jdk.Sockets;
import aotc.substitute.TargetClass;
import java.net.SocketAddresses;

/** The layout of socket addresses. */
@TargetClass(NativeSocketAddress.class)
final class Target_NativeSocketAddress {
    private static final String NATIVE = "sun.nio.ch.NativeSocketAddress.";

    @Redirect(NATIVE + "AFINET")
    static final int IPV4 = Sockets.AF_INET;

    @Redirect(NATIVE + "AFINET6")
    static final int IPV6 = Sockets.AF_INET6;

    @Redirect(NATIVE + "sizeofSockAddr4")
    static final int IPV4_SIZE = SocketAddresses.IPV4_SIZE;

    @Redirect(NATIVE + "sizeofSockAddr6")
    static final int IPV6_SIZE = SocketAddresses.IPV6_SIZE;

    @Redirect(NATIVE + "sizeofFamily")
    static final int FAMILY_SIZE = Short.BYTES;

    @Redirect(NATIVE + "offsetFamily")
    static final int FAMILY_OFFSET = 0;

    @Redirect(NATIVE + "offsetSin4Port")
    static final int IPV4_PORT_OFFSET = SocketAddresses.PORT_OFFSET;

    @Redirect(NATIVE + "offsetSin4Addr")
    static final int IPV4_OFFSET = SocketAddresses.IPV4_OFFSET;

    @Redirect(NATIVE + "offsetSin6Port")
    static final int IPV6_PORT_OFFSET = SocketAddresses.PORT_OFFSET;

    @Redirect(NATIVE + "offsetSin6Addr")
    static final int IPV6_OFFSET = SocketAddresses.IPV6_OFFSET;

    @Redirect(NATIVE + "offsetSin6ScopeId")
    static final int SCOPE_OFFSET = SocketAddresses.SCOPE_OFFSET;

    @Redirect(NATIVE + "offsetSin6FlowInfo")
    static final int FLOW_OFFSET = SocketAddresses.FLOW_OFFSET;
}
