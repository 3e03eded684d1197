package sun.nio.ch;

import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.IOException;

/** Finds how an asynchronous connection ended. */
@TargetClass(UnixAsynchronousSocketChannelImpl.class)
final class Target_UnixAsynchronousSocketChannelImpl {
    @Native
    private static void checkConnect(int socket) throws IOException {
        Target_Net.checkConnection(socket);
    }
}
