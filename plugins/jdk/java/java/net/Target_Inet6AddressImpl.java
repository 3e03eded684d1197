package java.net;

import aotc.jdk.Sockets;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.IOException;

/** The name service of a host with IPv6. */
@TargetClass(Inet6AddressImpl.class)
final class Target_Inet6AddressImpl {
    @Native
    public String getLocalHostName() {
        return HostNames.own();
    }

    @Native
    public InetAddress[] lookupAllHostAddr(String name) throws UnknownHostException {
        return HostNames.addresses(name, Sockets.AF_UNSPEC);
    }

    @Native
    public String getHostByAddr(byte[] host) throws UnknownHostException {
        return HostNames.of(host);
    }

    @Native
    private boolean isReachable0(
            byte[] host, int scope, int milliseconds, byte[] own, int hops, int ownScope)
            throws IOException {
        return Echo.isAnswered(host, scope, own, ownScope, hops, milliseconds);
    }
}
