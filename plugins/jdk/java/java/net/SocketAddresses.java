package java.net;

import aotc.jdk.Memory;
import aotc.jdk.Posix;
import aotc.jdk.Sockets;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Converts between Java's addresses and the bytes of a struct sockaddr_in or sockaddr_in6. */
public final class SocketAddresses {
    public static final int IPV4_SIZE = 16;
    public static final int IPV6_SIZE = 28;
    public static final int PORT_OFFSET = 2;
    public static final int IPV4_OFFSET = 4;
    public static final int FLOW_OFFSET = 4;
    public static final int IPV6_OFFSET = 8;
    public static final int SCOPE_OFFSET = 24;

    private SocketAddresses() {}

    public static boolean hasIpv6() {
        return Stack.HAS_IPV6;
    }

    /** The address for a socket of IPv6, where that is preferred and there, or else of IPv4. */
    public static byte[] encode(InetAddress host, int port, boolean prefersIpv6)
            throws SocketException {
        boolean isIpv6 = prefersIpv6 && hasIpv6();
        if (!isIpv6 && host instanceof Inet6Address) {
            throw new SocketException("Protocol family unavailable");
        }
        byte[] bytes = encode(host.getAddress(), isIpv6);
        bytes[PORT_OFFSET] = (byte) (port >> Byte.SIZE);
        bytes[PORT_OFFSET + 1] = (byte) port;
        if (host instanceof Inet6Address scoped) {
            Memory.putInt(bytes, Memory.arrayBase() + SCOPE_OFFSET, scoped.getScopeId());
        }
        return bytes;
    }

    static byte[] encode(byte[] host, boolean isIpv6) {
        byte[] bytes = new byte[isIpv6 ? IPV6_SIZE : IPV4_SIZE];
        bytes[0] = (byte) (isIpv6 ? Sockets.AF_INET6 : Sockets.AF_INET);
        int start = isIpv6 ? SCOPE_OFFSET - host.length : IPV4_OFFSET;
        System.arraycopy(host, 0, bytes, start, host.length);
        // IPv4's wildcard becomes IPv6's, and its other addresses are mapped.
        boolean isIpv4 = host.length == Inet4Address.INADDRSZ;
        if (isIpv6 && isIpv4 && Memory.getInt(host, Memory.arrayBase()) != 0) {
            Arrays.fill(bytes, start - 2, start, (byte) 0xff);
        }
        return bytes;
    }

    public static InetAddress host(byte[] bytes) {
        return host(null, bytes);
    }

    static InetAddress host(String name, byte[] bytes) {
        if (bytes[0] == Sockets.AF_INET) {
            int end = IPV4_OFFSET + Inet4Address.INADDRSZ;
            return new Inet4Address(name, Arrays.copyOfRange(bytes, IPV4_OFFSET, end));
        }
        byte[] host = Arrays.copyOfRange(bytes, IPV6_OFFSET, SCOPE_OFFSET);
        byte[] mapped = sun.net.util.IPAddressUtil.convertFromIPv4MappedAddress(host);
        if (mapped != null) {
            return new Inet4Address(name, mapped);
        }
        int scope = Memory.getInt(bytes, Memory.arrayBase() + SCOPE_OFFSET);
        return scope == 0 ? new Inet6Address(name, host) : new Inet6Address(name, host, scope);
    }

    public static int port(byte[] bytes) {
        return (bytes[PORT_OFFSET] & 0xff) << Byte.SIZE | bytes[PORT_OFFSET + 1] & 0xff;
    }

    private static final class Stack {
        static final boolean HAS_IPV6 =
                !Boolean.getBoolean("java.net.preferIPv4Stack") && hasIpv6Interface();

        private static boolean hasIpv6Interface() {
            try (InputStream table = new FileInputStream("/proc/net/if_inet6")) {
                int socket = Sockets.socket(Sockets.AF_INET6, Sockets.SOCK_STREAM, 0);
                return socket >= 0 && Posix.close(socket) == 0 && table.read() >= 0;
            } catch (IOException absent) {
                return false;
            }
        }
    }
}
