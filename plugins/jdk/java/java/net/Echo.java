package java.net;

import aotc.jdk.Events;
import aotc.jdk.Memory;
import aotc.jdk.Posix;
import aotc.jdk.Sockets;
import java.io.IOException;

/** Asks whether a host is there: by ICMP if the process may, or else at TCP's echo port. */
final class Echo {
    private static final int SOCK_RAW = 3;
    private static final int IPPROTO_ICMP = 1;
    private static final int IPPROTO_ICMPV6 = 58;
    private static final int IP_TTL = 2;
    private static final int IPV6_UNICAST_HOPS = 16;
    private static final int SO_ERROR = 4;
    private static final int ECHO_PORT = 7;
    private static final int MILLISECONDS_BETWEEN_PINGS = 1000;

    private final boolean isIpv6;
    private final int socket;
    private final long deadline;

    private Echo(boolean isIpv6, int socket, int milliseconds) {
        this.isIpv6 = isIpv6;
        this.socket = socket;
        deadline = System.nanoTime() + milliseconds * 1_000_000L;
    }

    /** Each end is an address and its scope. The own end may be null, and the hops 0. */
    static boolean isAnswered(
            byte[] host, int scope, byte[] own, int ownScope, int hops, int milliseconds)
            throws IOException {
        boolean isIpv6 = host.length == Inet6Address.INADDRSZ;
        int family = isIpv6 ? Sockets.AF_INET6 : Sockets.AF_INET;
        int raw = Sockets.socket(family, SOCK_RAW, isIpv6 ? IPPROTO_ICMPV6 : IPPROTO_ICMP);
        int socket = raw >= 0 ? raw : Sockets.check(Sockets.socket(family, Sockets.SOCK_STREAM, 0));
        try {
            if (hops > 0) {
                int level = isIpv6 ? Sockets.IPPROTO_IPV6 : Sockets.IPPROTO_IP;
                Sockets.setOption(socket, level, isIpv6 ? IPV6_UNICAST_HOPS : IP_TTL, hops);
            }
            if (own != null) {
                Sockets.check(Sockets.bind(socket, address(own, ownScope, 0)));
            }
            Events.setBlocking(socket, false);
            int status = Sockets.connect(socket, address(host, scope, raw >= 0 ? 0 : ECHO_PORT));
            Echo echo = new Echo(isIpv6, socket, milliseconds);
            return raw >= 0 ? status == 0 && echo.ping() : echo.finishConnecting(status);
        } finally {
            Posix.close(socket);
        }
    }

    private static byte[] address(byte[] host, int scope, int port) throws SocketException {
        boolean isIpv6 = host.length == Inet6Address.INADDRSZ;
        InetAddress address =
                isIpv6
                        ? new Inet6Address(null, host, Math.max(scope, 0))
                        : new Inet4Address(null, host);
        return SocketAddresses.encode(address, port, isIpv6);
    }

    private long millisecondsLeft() {
        return Math.max(0, (deadline - System.nanoTime()) / 1_000_000);
    }

    /** A host that refuses the connection is there. */
    private boolean finishConnecting(int status) throws IOException {
        if (status == -Sockets.EINPROGRESS
                && Events.await(socket, Events.POLLOUT, millisecondsLeft()) > 0) {
            status = -Sockets.option(socket, Sockets.SOL_SOCKET, SO_ERROR);
        }
        return status == 0 || status == -Sockets.ECONNREFUSED;
    }

    /** RFC 792 and RFC 4443. With no identifier or data, the checksum follows from the type. */
    private boolean ping() {
        byte type = (byte) (isIpv6 ? 128 : 8);
        byte[] request = {type, 0, (byte) ~type, -1, 0, 0, 0, 0};
        do {
            Posix.write(socket, request, Memory.arrayBase(), request.length);
            long wait = Math.min(millisecondsLeft(), MILLISECONDS_BETWEEN_PINGS);
            while (Events.await(socket, Events.POLLIN, wait) > 0) {
                if (isReply()) {
                    return true;
                }
                wait = Math.min(millisecondsLeft(), wait);
            }
        } while (millisecondsLeft() > 0);
        return false;
    }

    /** The socket is connected, so all that it reads is from the host. IPv4's has its header. */
    private boolean isReply() {
        byte[] packet = new byte[128];
        int size = Posix.read(socket, packet, Memory.arrayBase(), packet.length);
        int start = isIpv6 ? 0 : (packet[0] & 0xf) * Integer.BYTES;
        return size > start && packet[start] == (byte) (isIpv6 ? 129 : 0);
    }
}
