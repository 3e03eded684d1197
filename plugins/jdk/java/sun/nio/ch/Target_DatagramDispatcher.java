package sun.nio.ch;

import static sun.nio.ch.IOUtil.fdVal;
import static sun.nio.ch.Target_FileDispatcherImpl.readStatus;
import static sun.nio.ch.Target_FileDispatcherImpl.status;

import aotc.jdk.Posix;
import aotc.jdk.Sockets;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.FileDescriptor;
import java.io.IOException;
import java.net.PortUnreachableException;

/** Reads and writes connected datagram sockets. */
@TargetClass(DatagramDispatcher.class)
final class Target_DatagramDispatcher {
    @Native
    static int read0(FileDescriptor socket, long address, int count) throws IOException {
        return (int) readStatus(reached(Posix.read(fdVal(socket), null, address, count)));
    }

    @Native
    static long readv0(FileDescriptor socket, long parts, int count) throws IOException {
        return readStatus(reached(Posix.readVector(fdVal(socket), parts, count)));
    }

    @Native
    static int write0(FileDescriptor socket, long address, int count) throws IOException {
        return (int) status(reached(Posix.write(fdVal(socket), null, address, count)));
    }

    @Native
    static long writev0(FileDescriptor socket, long parts, int count) throws IOException {
        return status(reached(Posix.writeVector(fdVal(socket), parts, count)));
    }

    static long reached(long result) throws PortUnreachableException {
        if (result == -Sockets.ECONNREFUSED) {
            throw new PortUnreachableException();
        }
        return result;
    }

    @Native
    static void dup0(FileDescriptor replacement, FileDescriptor socket) throws IOException {
        Target_FileDispatcherImpl.dup0(replacement, socket);
    }
}
