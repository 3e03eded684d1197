package sun.nio.ch;

import static aotc.jdk.Sockets.IPPROTO_IP;
import static aotc.jdk.Sockets.IPPROTO_IPV6;
import static aotc.jdk.Sockets.SOL_SOCKET;
import static aotc.jdk.Sockets.check;
import static aotc.jdk.Sockets.checkOption;
import static sun.nio.ch.IOUtil.fdVal;

import aotc.jdk.Events;
import aotc.jdk.Memory;
import aotc.jdk.Posix;
import aotc.jdk.Sockets;
import aotc.jdk.Unsupported;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.FileDescriptor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddresses;

/** The natives of sockets. */
@TargetClass(Net.class)
final class Target_Net {
    private static final int SO_REUSEADDR = 2;
    private static final int SO_ERROR = 4;
    private static final int SO_SNDBUF = 7;
    private static final int SO_RCVBUF = 8;
    private static final int SO_LINGER = 13;

    private static final int IP_TOS = 1;
    private static final int IP_MULTICAST_IF = 32;
    private static final int IP_ADD_MEMBERSHIP = 35;
    private static final int IP_DROP_MEMBERSHIP = 36;
    private static final int IP_UNBLOCK_SOURCE = 37;
    private static final int IP_BLOCK_SOURCE = 38;
    private static final int IP_ADD_SOURCE_MEMBERSHIP = 39;
    private static final int IP_DROP_SOURCE_MEMBERSHIP = 40;
    private static final int IP_MULTICAST_ALL = 49;

    private static final int IPV6_MULTICAST_IF = 17;
    private static final int IPV6_MULTICAST_HOPS = 18;
    private static final int IPV6_ADD_MEMBERSHIP = 20;
    private static final int IPV6_DROP_MEMBERSHIP = 21;
    private static final int IPV6_V6ONLY = 26;
    private static final int IPV6_MULTICAST_ALL = 29;
    private static final int IPV6_TCLASS = 67;

    // What Linux can do

    @Native
    static boolean isReusePortAvailable0() {
        return true;
    }

    @Native
    static int isExclusiveBindAvailable() {
        return -1;
    }

    @Native
    static boolean shouldShutdownWriteBeforeClose0() {
        return false;
    }

    @Native
    static boolean shouldSetBothIPv4AndIPv6Options0() {
        return true;
    }

    @Native
    static boolean canIPv6SocketJoinIPv4Group0() {
        return true;
    }

    @Native
    static boolean canJoin6WithIPv4Group0() {
        return false;
    }

    @Native
    static boolean canUseIPv6OptionsWithIPv4LocalAddress0() {
        return true;
    }

    @Native
    static short pollinValue() {
        return Events.POLLIN;
    }

    @Native
    static short polloutValue() {
        return Events.POLLOUT;
    }

    @Native
    static short pollerrValue() {
        return Events.POLLERR;
    }

    @Native
    static short pollhupValue() {
        return Events.POLLHUP;
    }

    @Native
    static short pollnvalValue() {
        return Events.POLLNVAL;
    }

    @Native
    static short pollconnValue() {
        return Events.POLLOUT;
    }

    @Native
    private static boolean isIPv6Available0() {
        return SocketAddresses.hasIpv6();
    }

    // Connections

    /** Options that a kernel lacks are as good as set. */
    @Native
    private static int socket0(boolean prefersIpv6, boolean isStream, boolean reuse, boolean unused)
            throws IOException {
        boolean isIpv6 = prefersIpv6 && SocketAddresses.hasIpv6();
        int family = isIpv6 ? Sockets.AF_INET6 : Sockets.AF_INET;
        int type = isStream ? Sockets.SOCK_STREAM : Sockets.SOCK_DGRAM;
        int socket = check(Sockets.socket(family, type, 0));
        if (isIpv6) {
            Sockets.setOption(socket, IPPROTO_IPV6, IPV6_V6ONLY, 0);
        }
        if (reuse) {
            Sockets.setOption(socket, SOL_SOCKET, SO_REUSEADDR, 1);
        }
        if (!isStream) {
            Sockets.setOption(socket, IPPROTO_IP, IP_MULTICAST_ALL, 0);
        }
        if (!isStream && isIpv6) {
            Sockets.setOption(socket, IPPROTO_IPV6, IPV6_MULTICAST_ALL, 0);
            Sockets.setOption(socket, IPPROTO_IPV6, IPV6_MULTICAST_HOPS, 1);
        }
        return socket;
    }

    @Native
    private static void bind0(
            FileDescriptor socket, boolean prefersIpv6, boolean unused, InetAddress host, int port)
            throws IOException {
        check(Sockets.bind(fdVal(socket), SocketAddresses.encode(host, port, prefersIpv6)));
    }

    @Native
    static void listen(FileDescriptor socket, int backlog) throws IOException {
        check(Sockets.listen(fdVal(socket), backlog));
    }

    @Native
    private static int connect0(
            boolean prefersIpv6, FileDescriptor socket, InetAddress host, int port)
            throws IOException {
        return connectTo(socket, SocketAddresses.encode(host, port, prefersIpv6));
    }

    static int connectTo(FileDescriptor socket, byte[] address) throws IOException {
        int result = Sockets.connect(fdVal(socket), address);
        if (result == -Sockets.EINPROGRESS) {
            return IOStatus.UNAVAILABLE;
        }
        return result == -Posix.EINTR ? IOStatus.INTERRUPTED : check(result) + 1;
    }

    @Native
    public static int accept(FileDescriptor socket, FileDescriptor made, InetSocketAddress[] peer)
            throws IOException {
        byte[] address = new byte[SocketAddresses.IPV6_SIZE];
        int status = acceptFrom(socket, made, address);
        if (status > 0) {
            peer[0] =
                    new InetSocketAddress(
                            SocketAddresses.host(address), SocketAddresses.port(address));
        }
        return status;
    }

    static int acceptFrom(FileDescriptor socket, FileDescriptor made, byte[] address)
            throws IOException {
        int result;
        do {
            result = Sockets.accept(fdVal(socket), address);
        } while (result == -Sockets.ECONNABORTED);
        if (result < 0) {
            return (int) Target_FileDispatcherImpl.status(result);
        }
        IOUtil.setfdVal(made, result);
        return 1;
    }

    @Native
    static void shutdown(FileDescriptor socket, int how) throws IOException {
        int result = Sockets.shutDown(fdVal(socket), how);
        if (result != -Sockets.ENOTCONN) {
            check(result);
        }
    }

    @Native
    private static int localPort(FileDescriptor socket) throws IOException {
        return SocketAddresses.port(addressOf(socket, false));
    }

    @Native
    private static InetAddress localInetAddress(FileDescriptor socket) throws IOException {
        return SocketAddresses.host(addressOf(socket, false));
    }

    @Native
    private static int remotePort(FileDescriptor socket) throws IOException {
        return SocketAddresses.port(addressOf(socket, true));
    }

    @Native
    private static InetAddress remoteInetAddress(FileDescriptor socket) throws IOException {
        return SocketAddresses.host(addressOf(socket, true));
    }

    private static byte[] addressOf(FileDescriptor socket, boolean ofPeer) throws IOException {
        byte[] address = new byte[SocketAddresses.IPV6_SIZE];
        check(Sockets.socketAddress(fdVal(socket), ofPeer, address));
        return address;
    }

    // Readiness

    @Native
    static int poll(FileDescriptor socket, int events, long milliseconds) throws IOException {
        return check(Events.await(fdVal(socket), events, milliseconds));
    }

    @Native
    public static boolean pollConnect(FileDescriptor socket, long milliseconds) throws IOException {
        int events = poll(socket, Events.POLLOUT, milliseconds);
        if (events != 0) {
            checkConnection(fdVal(socket));
            check((events & Events.POLLHUP) != 0 ? -Sockets.ENOTCONN : 0);
        }
        return events != 0;
    }

    static void checkConnection(int socket) throws IOException {
        check(-Sockets.option(socket, SOL_SOCKET, SO_ERROR));
    }

    @Native
    static int available(FileDescriptor socket) throws IOException {
        return check(Posix.pendingBytes(fdVal(socket)));
    }

    @Native
    static int sendOOB(FileDescriptor socket, byte value) throws IOException {
        byte[] one = {value};
        int result = Sockets.send(fdVal(socket), one, Memory.arrayBase(), 1, Sockets.MSG_OOB, 0, 0);
        return (int) Target_FileDispatcherImpl.status(result);
    }

    // Options

    /** Linux reports twice the size of a buffer that it was asked for. */
    @Native
    private static int getIntOption0(FileDescriptor socket, boolean converts, int level, int option)
            throws IOException {
        if (level == SOL_SOCKET && option == SO_LINGER) {
            int[] linger = new int[2];
            checkOption(Sockets.getOption(fdVal(socket), level, option, linger));
            return linger[0] != 0 ? linger[1] : -1;
        }
        int value = Sockets.option(fdVal(socket), level, option);
        boolean isSize = level == SOL_SOCKET && (option == SO_SNDBUF || option == SO_RCVBUF);
        return converts && isSize ? value / 2 : value;
    }

    @Native
    private static void setIntOption0(
            FileDescriptor socket, boolean converts, int level, int option, int value, boolean ipv6)
            throws IOException {
        int[] words = {value};
        if (level == SOL_SOCKET && option == SO_LINGER) {
            words = new int[] {value >= 0 ? 1 : 0, Math.max(value, 0)};
        } else if (converts && level == IPPROTO_IP && option == IP_TOS) {
            words[0] &= 0xfe;
        } else if (converts && level == SOL_SOCKET && option == SO_RCVBUF) {
            words[0] = Math.max(value, 1024);
        }
        checkOption(Sockets.setOption(fdVal(socket), level, option, words));
        if (ipv6 && level == IPPROTO_IPV6 && option == IPV6_TCLASS) {
            Sockets.setOption(fdVal(socket), IPPROTO_IP, IP_TOS, value);
        }
    }

    // Multicast. IPv4's addresses arrive as numbers, and go out in network order.

    @Native
    private static int joinOrDrop4(
            boolean joins, FileDescriptor socket, int group, int device, int source)
            throws IOException {
        if (source != 0) {
            int option = joins ? IP_ADD_SOURCE_MEMBERSHIP : IP_DROP_SOURCE_MEMBERSHIP;
            return setAddresses(socket, option, group, device, source);
        }
        return setAddresses(socket, joins ? IP_ADD_MEMBERSHIP : IP_DROP_MEMBERSHIP, group, device);
    }

    @Native
    private static int blockOrUnblock4(
            boolean blocks, FileDescriptor socket, int group, int device, int source)
            throws IOException {
        int option = blocks ? IP_BLOCK_SOURCE : IP_UNBLOCK_SOURCE;
        return setAddresses(socket, option, group, device, source);
    }

    @Native
    static void setInterface4(FileDescriptor socket, int device) throws IOException {
        setAddresses(socket, IP_MULTICAST_IF, device);
    }

    @Native
    static int getInterface4(FileDescriptor socket) throws IOException {
        return Integer.reverseBytes(Sockets.option(fdVal(socket), IPPROTO_IP, IP_MULTICAST_IF));
    }

    private static int setAddresses(FileDescriptor socket, int option, int... addresses)
            throws IOException {
        for (int i = 0; i < addresses.length; i++) {
            addresses[i] = Integer.reverseBytes(addresses[i]);
        }
        return check(Sockets.setOption(fdVal(socket), IPPROTO_IP, option, addresses));
    }

    @Native
    private static int joinOrDrop6(
            boolean joins, FileDescriptor socket, byte[] group, int device, byte[] source)
            throws IOException {
        if (source != null) {
            throw Unsupported.error("filtering the sources of an IPv6 multicast group");
        }
        int[] request = {0, 0, 0, 0, device};
        Memory.copy(group, Memory.arrayBase(), request, Memory.arrayBase(), group.length);
        int option = joins ? IPV6_ADD_MEMBERSHIP : IPV6_DROP_MEMBERSHIP;
        return check(Sockets.setOption(fdVal(socket), IPPROTO_IPV6, option, request));
    }

    @Native
    static void setInterface6(FileDescriptor socket, int device) throws IOException {
        check(Sockets.setOption(fdVal(socket), IPPROTO_IPV6, IPV6_MULTICAST_IF, device));
    }

    @Native
    static int getInterface6(FileDescriptor socket) throws IOException {
        return Sockets.option(fdVal(socket), IPPROTO_IPV6, IPV6_MULTICAST_IF);
    }
}
