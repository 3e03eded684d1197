package java.net;

import aotc.jdk.Sockets;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.IOException;

/** The name service of a host without IPv6. */
@TargetClass(Inet4AddressImpl.class)
final class Target_Inet4AddressImpl {
    @Native
    public String getLocalHostName() {
        return HostNames.own();
    }

    @Native
    public InetAddress[] lookupAllHostAddr(String name) throws UnknownHostException {
        return HostNames.addresses(name, Sockets.AF_INET, Sockets.AF_INET);
    }

    @Native
    public String getHostByAddr(byte[] host) throws UnknownHostException {
        return HostNames.of(host);
    }

    @Native
    private boolean isReachable0(byte[] host, int milliseconds, byte[] own, int hops)
            throws IOException {
        return Echo.isAnswered(host, 0, own, 0, hops, milliseconds);
    }
}
