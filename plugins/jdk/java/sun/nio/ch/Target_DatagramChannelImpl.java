package sun.nio.ch;

import static sun.nio.ch.IOUtil.fdVal;

import aotc.jdk.Posix;
import aotc.jdk.Sockets;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.FileDescriptor;
import java.io.IOException;
import java.net.SocketAddresses;

/** The natives of datagram sockets. */
@TargetClass(DatagramChannelImpl.class)
final class Target_DatagramChannelImpl {
    /** An address of no family dissolves the association. */
    @Native
    private static void disconnect0(FileDescriptor socket, boolean isIpv6) throws IOException {
        Sockets.check(Sockets.connect(fdVal(socket), new byte[SocketAddresses.IPV6_SIZE]));
    }

    @Native
    private static int receive0(
            FileDescriptor socket, long address, int count, long sender, boolean isConnected)
            throws IOException {
        int result;
        do {
            result = Sockets.receive(fdVal(socket), null, address, count, 0, sender);
        } while (result == -Sockets.ECONNREFUSED && !isConnected);
        return status(result);
    }

    @Native
    private static int send0(FileDescriptor socket, long address, int count, long peer, int size)
            throws IOException {
        return status(Sockets.send(fdVal(socket), null, address, count, 0, peer, size));
    }

    private static int status(int result) throws IOException {
        Target_DatagramDispatcher.reached(result);
        if (result == -Posix.EAGAIN) {
            return IOStatus.UNAVAILABLE;
        }
        return result == -Posix.EINTR ? IOStatus.INTERRUPTED : Sockets.check(result);
    }
}
