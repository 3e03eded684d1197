package java.net;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

/** Lets an interface's address be filled in. */
@TargetClass(InterfaceAddress.class)
final class Target_InterfaceAddress {
    @Alias InetAddress address;
    @Alias Inet4Address broadcast;
    @Alias short maskLength;

    @Alias
    Target_InterfaceAddress() {}
}
