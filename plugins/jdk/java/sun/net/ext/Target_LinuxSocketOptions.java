package sun.net.ext;

import static aotc.jdk.Sockets.IPPROTO_TCP;
import static aotc.jdk.Sockets.SOL_SOCKET;
import static aotc.jdk.Sockets.checkOption;

import aotc.jdk.Redirect;
import aotc.jdk.Sockets;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.net.SocketException;

/** The natives of jdk.net's socket options. */
@TargetClass(className = "jdk.net.LinuxSocketOptions")
final class Target_LinuxSocketOptions {
    private static final int IP_MTU_DISCOVER = 10;
    private static final int IPV6_MTU_DISCOVER = 23;
    private static final int PMTUDISC_DONT = 0;
    private static final int PMTUDISC_DO = 2;
    private static final int TCP_KEEPIDLE = 4;
    private static final int TCP_KEEPINTVL = 5;
    private static final int TCP_KEEPCNT = 6;
    private static final int TCP_QUICKACK = 12;
    private static final int SO_PEERCRED = 17;
    private static final int SO_INCOMING_NAPI_ID = 56;

    @Redirect("java.lang.System.loadLibrary")
    static void loadLibrary(String unused) {}

    @Native
    static boolean keepAliveOptionsSupported0() {
        return true;
    }

    @Native
    static boolean quickAckSupported0() {
        return true;
    }

    @Native
    static boolean incomingNapiIdSupported0() {
        return true;
    }

    @Alias
    Target_LinuxSocketOptions() {}

    @Native
    private static void setTcpKeepAliveProbes0(int socket, int count) throws SocketException {
        checkOption(Sockets.setOption(socket, IPPROTO_TCP, TCP_KEEPCNT, count));
    }

    /** As some patch levels spell it. */
    @Native
    private static void setTcpkeepAliveProbes0(int socket, int count) throws SocketException {
        setTcpKeepAliveProbes0(socket, count);
    }

    @Native
    private static void setTcpKeepAliveTime0(int socket, int seconds) throws SocketException {
        checkOption(Sockets.setOption(socket, IPPROTO_TCP, TCP_KEEPIDLE, seconds));
    }

    @Native
    private static void setTcpKeepAliveIntvl0(int socket, int seconds) throws SocketException {
        checkOption(Sockets.setOption(socket, IPPROTO_TCP, TCP_KEEPINTVL, seconds));
    }

    @Native
    private static void setQuickAck0(int socket, boolean on) throws SocketException {
        checkOption(Sockets.setOption(socket, IPPROTO_TCP, TCP_QUICKACK, on ? 1 : 0));
    }

    @Native
    private static int getTcpKeepAliveProbes0(int socket) throws SocketException {
        return Sockets.option(socket, IPPROTO_TCP, TCP_KEEPCNT);
    }

    @Native
    private static int getTcpkeepAliveProbes0(int socket) throws SocketException {
        return getTcpKeepAliveProbes0(socket);
    }

    @Native
    private static int getTcpKeepAliveTime0(int socket) throws SocketException {
        return Sockets.option(socket, IPPROTO_TCP, TCP_KEEPIDLE);
    }

    @Native
    private static int getTcpKeepAliveIntvl0(int socket) throws SocketException {
        return Sockets.option(socket, IPPROTO_TCP, TCP_KEEPINTVL);
    }

    @Native
    private static boolean getQuickAck0(int socket) throws SocketException {
        return Sockets.option(socket, IPPROTO_TCP, TCP_QUICKACK) != 0;
    }

    @Native
    private static int getIncomingNapiId0(int socket) throws SocketException {
        return Sockets.option(socket, SOL_SOCKET, SO_INCOMING_NAPI_ID);
    }

    /** Gives the user in the high half, and the group in the low one. */
    @Native
    private static long getSoPeerCred0(int socket) throws SocketException {
        int[] processUserGroup = new int[3];
        checkOption(Sockets.getOption(socket, SOL_SOCKET, SO_PEERCRED, processUserGroup));
        checkOption(processUserGroup[1] == -1 ? -Sockets.ENOTCONN : 0);
        return (long) processUserGroup[1] << Integer.SIZE | processUserGroup[2] & 0xffffffffL;
    }

    /** A socket of IPv6 may send by IPv4 too, so it gets both options. */
    @Native
    private static void setIpDontFragment0(int socket, boolean isOn, boolean isIpv6)
            throws SocketException {
        int discovery = isOn ? PMTUDISC_DO : PMTUDISC_DONT;
        if (isIpv6) {
            checkOption(Sockets.setOption(socket, Sockets.IPPROTO_IPV6, IPV6_MTU_DISCOVER, discovery));
        }
        checkOption(Sockets.setOption(socket, Sockets.IPPROTO_IP, IP_MTU_DISCOVER, discovery));
    }

    @Native
    private static boolean getIpDontFragment0(int socket, boolean isIpv6) throws SocketException {
        int level = isIpv6 ? Sockets.IPPROTO_IPV6 : Sockets.IPPROTO_IP;
        return Sockets.option(socket, level, isIpv6 ? IPV6_MTU_DISCOVER : IP_MTU_DISCOVER) == PMTUDISC_DO;
    }
}
