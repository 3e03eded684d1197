package sun.nio.ch;

import static sun.nio.ch.IOUtil.fdVal;

import aotc.jdk.CStrings;
import aotc.jdk.Entropy;
import aotc.jdk.Redirect;
import aotc.jdk.Sockets;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.FileDescriptor;
import java.io.IOException;
import java.net.SocketException;
import java.util.Random;

/** The natives of sockets that have a path. Every socket channel can reach these. */
@TargetClass(UnixDomainSockets.class)
final class Target_UnixDomainSockets {
    // The layout of a struct sockaddr_un.
    static final int PATH_OFFSET = 2;
    static final int ADDRESS_SIZE = 110;

    @Native
    static boolean init() {
        return true;
    }

    /** Temporary names come from the kernel's generator, without the security providers. */
    @Redirect("sun.nio.ch.UnixDomainSockets.getRandom")
    static final Random NO_GENERATOR = null;

    @Redirect("java.util.Random.nextInt")
    static int nextInt(Random unused, int bound) {
        return Math.floorMod(Entropy.nextLong(), bound);
    }

    @Native
    private static int socket0() throws IOException {
        return Sockets.check(Sockets.socket(Sockets.AF_UNIX, Sockets.SOCK_STREAM, 0));
    }

    @Native
    private static void bind0(FileDescriptor socket, byte[] path) throws IOException {
        Sockets.check(Sockets.bind(fdVal(socket), encode(path)));
    }

    @Native
    private static int connect0(FileDescriptor socket, byte[] path) throws IOException {
        return Target_Net.connectTo(socket, encode(path));
    }

    @Native
    private static int accept0(FileDescriptor socket, FileDescriptor made, Object[] peer)
            throws IOException {
        byte[] address = new byte[ADDRESS_SIZE];
        int status = Target_Net.acceptFrom(socket, made, address);
        peer[0] = CStrings.withoutEnd(address, PATH_OFFSET);
        return status;
    }

    @Native
    private static byte[] localAddress0(FileDescriptor socket) throws IOException {
        byte[] address = new byte[ADDRESS_SIZE];
        Sockets.check(Sockets.socketAddress(fdVal(socket), false, address));
        return CStrings.withoutEnd(address, PATH_OFFSET);
    }

    private static byte[] encode(byte[] path) throws SocketException {
        if (PATH_OFFSET + path.length + 1 >= ADDRESS_SIZE) {
            throw new SocketException("Unix domain path too long");
        }
        byte[] address = new byte[ADDRESS_SIZE];
        address[0] = Sockets.AF_UNIX;
        System.arraycopy(path, 0, address, PATH_OFFSET, path.length);
        return address;
    }
}
