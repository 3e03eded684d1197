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
        return HostNames.addresses(name, Sockets.AF_UNSPEC, Target_InetAddress.preferredFamily());
    }

    /** A policy has a bit for each family that is wanted, and above them for the one to be first. */
    @Native
    private InetAddress[] lookupAllHostAddr(String name, int policy) throws UnknownHostException {
        return HostNames.addresses(name, onlyFamily(policy), onlyFamily(policy >> 2));
    }

    private static int onlyFamily(int bits) {
        return switch (bits & 3) {
            case 1 -> Sockets.AF_INET;
            case 2 -> Sockets.AF_INET6;
            default -> Sockets.AF_UNSPEC;
        };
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
