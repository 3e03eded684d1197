package sun.nio.ch;

import aotc.jdk.Posix;
import aotc.jdk.Sockets;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.FileDescriptor;
import java.io.IOException;
import sun.net.ConnectionResetException;

/** Reads from stream sockets, whose callers tell a reset from other failures. */
@TargetClass(SocketDispatcher.class)
final class Target_SocketDispatcher {
    @Native
    private static int read0(FileDescriptor socket, long address, int count) throws IOException {
        return (int) status(Posix.read(IOUtil.fdVal(socket), null, address, count));
    }

    @Native
    private static long readv0(FileDescriptor socket, long parts, int count) throws IOException {
        return status(Posix.readVector(IOUtil.fdVal(socket), parts, count));
    }

    private static long status(long result) throws IOException {
        if (result == -Sockets.ECONNRESET) {
            throw new ConnectionResetException("Connection reset");
        }
        return Target_FileDispatcherImpl.readStatus(result);
    }

    @Native
    static int write0(FileDescriptor socket, long address, int count) throws IOException {
        return Target_FileDispatcherImpl.write0(socket, address, count);
    }

    @Native
    static long writev0(FileDescriptor socket, long parts, int count) throws IOException {
        return Target_FileDispatcherImpl.writev0(socket, parts, count);
    }
}
