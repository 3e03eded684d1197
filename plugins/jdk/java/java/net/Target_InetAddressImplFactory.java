package java.net;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Chooses the name service without reflection. */
@TargetClass(className = "java.net.InetAddressImplFactory")
final class Target_InetAddressImplFactory {
    @Substitute
    static InetAddressImpl create() {
        return SocketAddresses.hasIpv6() ? new Inet6AddressImpl() : new Inet4AddressImpl();
    }
}
