package java.net;

import aotc.substitute.Before;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Chooses the name service without reflection. */
@TargetClass(className = "java.net.InetAddressImplFactory")
@Before(21)
final class Target_InetAddressImplFactory {
    @Substitute
    static InetAddressImpl create() {
        return SocketAddresses.hasIpv6() ? new Inet6AddressImpl() : new Inet4AddressImpl();
    }
}
