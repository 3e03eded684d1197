package java.net;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

/** Lets an address name its interface while that is still being made. */
@TargetClass(className = "java.net.Inet6Address$Inet6AddressHolder")
final class Target_Inet6Address_Holder {
    @Alias Target_NetworkInterface scope_ifname;
    @Alias boolean scope_ifname_set;
}
