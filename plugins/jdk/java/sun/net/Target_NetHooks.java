package sun.net;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.io.FileDescriptor;
import java.net.InetAddress;

/** Drops the conversion of sockets to InfiniBand's protocol, which Linux no longer has. */
@TargetClass(NetHooks.class)
final class Target_NetHooks {
    @Substitute
    @TargetElement(name = "<clinit>")
    private static void initialize() {}

    @Substitute
    public static void beforeTcpBind(FileDescriptor socket, InetAddress host, int port) {}

    @Substitute
    public static void beforeTcpConnect(FileDescriptor socket, InetAddress host, int port) {}
}
