package java.net;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

/** Opens the scope of an address. */
@TargetClass(Inet6Address.class)
final class Target_Inet6Address {
    @Alias Target_Inet6Address_Holder holder6;
}
