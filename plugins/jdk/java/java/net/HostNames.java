package java.net;

import static java.net.SocketAddresses.IPV6_SIZE;

import aotc.jdk.CStrings;
import aotc.jdk.Launch;
import aotc.jdk.Posix;
import aotc.jdk.Sockets;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;

/** Asks the C library's resolver. */
final class HostNames {
    /** NI_MAXHOST. */
    private static final int NAME_ROOM = 1025;

    private HostNames() {}

    static String own() {
        byte[] name = new byte[NAME_ROOM];
        return Sockets.hostName(name) < 0 ? "localhost" : text(name);
    }

    static String of(byte[] host) throws UnknownHostException {
        byte[] name = new byte[NAME_ROOM];
        boolean isIpv6 = host.length == Inet6Address.INADDRSZ;
        if (Sockets.findName(SocketAddresses.encode(host, isIpv6), name) != 0) {
            throw new UnknownHostException();
        }
        return text(name);
    }

    /** Each address once, with those of the preferred family first. */
    static InetAddress[] addresses(String name, int family, int firstFamily)
            throws UnknownHostException {
        byte[] found;
        int count = 16;
        do {
            found = new byte[count * IPV6_SIZE];
            count = Sockets.findAddresses(Posix.path(name), family, found);
        } while (count * IPV6_SIZE > found.length);
        if (count < 0) {
            String cause = Launch.decode(Sockets.lookupErrorText(count));
            throw new UnknownHostException(name + ": " + cause);
        }
        Set<InetAddress> preferred = new LinkedHashSet<>();
        Set<InetAddress> others = new LinkedHashSet<>();
        for (int start = 0; start < count * IPV6_SIZE; start += IPV6_SIZE) {
            byte[] bytes = Arrays.copyOfRange(found, start, start + IPV6_SIZE);
            InetAddress address = SocketAddresses.host(name, bytes);
            int own = address instanceof Inet6Address ? Sockets.AF_INET6 : Sockets.AF_INET;
            boolean isPreferred = firstFamily == own || firstFamily == Sockets.AF_UNSPEC;
            (isPreferred ? preferred : others).add(address);
        }
        preferred.addAll(others);
        return preferred.toArray(new InetAddress[0]);
    }

    private static String text(byte[] name) {
        return new String(CStrings.withoutEnd(name, 0), StandardCharsets.UTF_8);
    }
}
