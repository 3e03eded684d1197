package java.net;

import aotc.jdk.Sockets;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.io.IOException;

/** The name service of a host with IPv6. */
@TargetClass(Inet6AddressImpl.class)
final class Target_Inet6AddressImpl {
    @Substitute
    public String getLocalHostName() {
        return HostNames.own();
    }

    @Substitute
    public InetAddress[] lookupAllHostAddr(String name) throws UnknownHostException {
        return HostNames.addresses(name, Sockets.AF_UNSPEC);
    }

    @Substitute
    public String getHostByAddr(byte[] host) throws UnknownHostException {
        return HostNames.of(host);
    }

    @Substitute
    private boolean isReachable0(
            byte[] host, int scope, int milliseconds, byte[] own, int hops, int ownScope)
            throws IOException {
        return Echo.isAnswered(host, scope, own, ownScope, hops, milliseconds);
    }
}
