package sun.nio.ch;

import aotc.jdk.CStrings;
import aotc.jdk.Posix;
import aotc.jdk.Redirect;
import aotc.jdk.Sockets;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.FileDescriptor;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.net.InetAddress;
import java.net.SocketAddresses;

/** The natives of the socket that inetd or systemd hands to a service as its standard input. */
@TargetClass(InheritedChannel.class)
final class Target_InheritedChannel {
    private static final int SO_TYPE = 3;

    @Redirect("sun.nio.ch.Reflect.lookupConstructor")
    static final Constructor<?> NOT_NEEDED = null;

    @Redirect("sun.nio.ch.Reflect.invoke")
    static Object newDescriptor(Constructor<?> unused, Object[] arguments) {
        FileDescriptor made = new FileDescriptor();
        IOUtil.setfdVal(made, (Integer) arguments[0]);
        return made;
    }

    @Native
    private static int dup(int descriptor) throws IOException {
        return (int) Posix.check(Posix.duplicate(descriptor));
    }

    @Native
    private static void dup2(int replacement, int descriptor) throws IOException {
        Posix.check(Posix.replace(descriptor, replacement));
    }

    @Native
    private static int open0(String path, int flags) throws IOException {
        return (int) Posix.check(Posix.open(Posix.AT_FDCWD, Posix.path(path), flags, 0));
    }

    @Native
    private static void close0(int descriptor) throws IOException {
        Posix.check(Posix.close(descriptor));
    }

    @Native
    private static int soType0(int descriptor) {
        int[] type = {-1};
        Sockets.getOption(descriptor, Sockets.SOL_SOCKET, SO_TYPE, type);
        return type[0];
    }

    @Native
    private static int addressFamily(int socket) {
        return switch (addressOf(socket, false)[0]) {
            case Sockets.AF_INET -> InheritedChannel.AF_INET;
            case Sockets.AF_INET6 -> InheritedChannel.AF_INET6;
            case Sockets.AF_UNIX -> InheritedChannel.AF_UNIX;
            default -> InheritedChannel.AF_UNKNOWN;
        };
    }

    @Native
    private static boolean isConnected(int socket) {
        return addressOf(socket, true)[0] != Sockets.AF_UNSPEC;
    }

    @Native
    private static InetAddress inetPeerAddress0(int socket) {
        return isConnected(socket) ? SocketAddresses.host(addressOf(socket, true)) : null;
    }

    @Native
    private static int peerPort0(int socket) {
        return SocketAddresses.port(addressOf(socket, true));
    }

    @Native
    private static byte[] unixPeerAddress0(int socket) {
        return CStrings.withoutEnd(addressOf(socket, true), Target_UnixDomainSockets.PATH_OFFSET);
    }

    /** All zeros if the socket has none. */
    private static byte[] addressOf(int socket, boolean ofPeer) {
        byte[] address = new byte[Target_UnixDomainSockets.ADDRESS_SIZE];
        Sockets.socketAddress(socket, ofPeer, address);
        return address;
    }
}
