package aotc.jdk;

import java.io.IOException;
import java.net.BindException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.ProtocolException;
import java.net.SocketException;

/**
 * Linux's system calls on sockets, in the manner of {@link Posix}. An address is the bytes of a
 * struct sockaddr, and an option's value is the words of its struct.
 */
public final class Sockets {
    public static final int AF_UNSPEC = 0;
    public static final int AF_UNIX = 1;
    public static final int AF_INET = 2;
    public static final int AF_INET6 = 10;

    public static final int SOCK_STREAM = 1;
    public static final int SOCK_DGRAM = 2;
    public static final int MSG_OOB = 1;

    public static final int IPPROTO_IP = 0;
    public static final int SOL_SOCKET = 1;
    public static final int IPPROTO_TCP = 6;
    public static final int IPPROTO_IPV6 = 41;

    public static final int EPROTO = 71;
    public static final int EADDRINUSE = 98;
    public static final int EADDRNOTAVAIL = 99;
    public static final int ECONNABORTED = 103;
    public static final int ECONNRESET = 104;
    public static final int ENOTCONN = 107;
    public static final int ETIMEDOUT = 110;
    public static final int ECONNREFUSED = 111;
    public static final int EHOSTUNREACH = 113;
    public static final int EINPROGRESS = 115;

    private Sockets() {}

    /** Gives back a result that is no failure. */
    public static int check(int result) throws IOException {
        if (result >= 0) {
            return result;
        }
        String message = Posix.message(result);
        throw switch (-result) {
            case EPROTO -> new ProtocolException(message);
            case ECONNREFUSED, ETIMEDOUT, ENOTCONN -> new ConnectException(message);
            case EHOSTUNREACH -> new NoRouteToHostException(message);
            case EADDRINUSE, EADDRNOTAVAIL, Posix.EACCES -> new BindException(message);
            default -> new SocketException(message);
        };
    }

    /** The value of an option that is one word. */
    public static int option(int socket, int level, int option) throws SocketException {
        int[] value = new int[1];
        checkOption(getOption(socket, level, option, value));
        return value[0];
    }

    public static void checkOption(int result) throws SocketException {
        if (result < 0) {
            throw new SocketException(Posix.message(result));
        }
    }

    @CFunction("aotc_posix_socket")
    public static native int socket(int family, int type, int protocol);

    @CFunction("aotc_posix_socket_pair")
    public static native int socketPair(int[] ends);

    @CFunction("aotc_posix_bind")
    public static native int bind(int socket, byte[] address);

    @CFunction("aotc_posix_connect")
    public static native int connect(int socket, byte[] address);

    @CFunction("aotc_posix_listen")
    public static native int listen(int socket, int backlog);

    @CFunction("aotc_posix_accept")
    public static native int accept(int socket, byte[] peer);

    @CFunction("aotc_posix_shut_down")
    public static native int shutDown(int socket, int how);

    @CFunction("aotc_posix_socket_address")
    public static native int socketAddress(int socket, boolean ofPeer, byte[] address);

    @CFunction("aotc_posix_get_option")
    public static native int getOption(int socket, int level, int option, int[] value);

    @CFunction("aotc_posix_set_option")
    public static native int setOption(int socket, int level, int option, int... value);

    /** The peer is the address of a struct sockaddr, or 0. */
    public static int send(
            int socket, Object base, long offset, int count, int flags, long peer, int size) {
        MappingFaults.check();
        return sendNow(socket, base, offset, count, flags, peer, size);
    }

    @CFunction("aotc_posix_send")
    private static native int sendNow(
            int socket, Object base, long offset, int count, int flags, long peer, int size);

    @CFunction("aotc_posix_receive")
    public static native int receive(
            int socket, Object base, long offset, int count, int flags, long peer);

    // Names. A failure is a code for lookupErrorText

    /** Counts a host's addresses, and stores those that fit, each in the room of an IPv6 one. */
    @CFunction("aotc_posix_find_addresses")
    public static native int findAddresses(byte[] host, int family, byte[] addresses);

    @CFunction("aotc_posix_find_name")
    public static native int findName(byte[] address, byte[] name);

    @CFunction("gai_strerror")
    public static native long lookupErrorText(int code);

    @CFunction("aotc_posix_host_name")
    public static native int hostName(byte[] name);

    // Interfaces

    /** Gives the first row of a list, which must be freed. */
    @CFunction("aotc_posix_list_interfaces")
    public static native long listInterfaces();

    /** Gives the next row, or 0. */
    @CFunction("aotc_posix_read_interface")
    public static native long readInterface(long row, long[] slots);

    @CFunction("freeifaddrs")
    public static native void freeInterfaces(long list);
}
