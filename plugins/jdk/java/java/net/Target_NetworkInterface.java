package java.net;

import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Predicate;

/** The natives of network interfaces. As on java, one without an address is not listed. */
@TargetClass(NetworkInterface.class)
final class Target_NetworkInterface {
    @Alias private String name;
    @Alias private String displayName;
    @Alias private int index;
    @Alias private InetAddress[] addrs;
    @Alias private Target_InterfaceAddress[] bindings;
    @Alias private Target_NetworkInterface[] childs;
    @Alias private Target_NetworkInterface parent;
    @Alias private boolean virtual;

    @Inject
    private Target_NetworkInterface(InterfaceRow row, Target_NetworkInterface parent) {
        name = displayName = row.name;
        index = row.index;
        addrs = new InetAddress[0];
        bindings = new Target_InterfaceAddress[0];
        childs = new Target_NetworkInterface[0];
        this.parent = parent;
        virtual = parent != null;
    }

    @Inject
    private void add(InterfaceRow row) throws UnknownHostException {
        Target_InterfaceAddress binding = new Target_InterfaceAddress();
        binding.address = row.address;
        if (row.address instanceof Inet6Address) {
            binding.address = Inet6Address.getByAddress(null, row.address.getAddress(), index);
            ((Target_Inet6Address) (Object) binding.address).holder6.scope_ifname = this;
            ((Target_Inet6Address) (Object) binding.address).holder6.scope_ifname_set = true;
        }
        binding.broadcast = row.broadcast instanceof Inet4Address ipv4 ? ipv4 : null;
        binding.maskLength = (short) BitSet.valueOf(row.mask.getAddress()).cardinality();
        addrs = prepend(binding.address, addrs);
        bindings = prepend(binding, bindings);
    }

    /** An address with a label, as in eth0:1, belongs to a virtual child as well. */
    @Native
    private static Target_NetworkInterface[] getAll() throws IOException {
        Target_NetworkInterface[] all = {};
        for (InterfaceRow row : InterfaceRow.all()) {
            if (row.address == null) {
                continue;
            }
            Target_NetworkInterface owner = find(all, each -> each.index == row.index);
            if (owner == null) {
                owner = new Target_NetworkInterface(row, null);
                all = prepend(owner, all);
            }
            owner.add(row);
            if (!row.name.equals(owner.name)) {
                owner.childs = prepend(new Target_NetworkInterface(row, owner), owner.childs);
                owner.childs[0].add(row);
            }
        }
        return all.length == 0 ? null : all;
    }

    @Native
    private static Target_NetworkInterface getByName0(String name) throws IOException {
        return find(getAll(), each -> each.name.equals(name));
    }

    @Native
    private static Target_NetworkInterface getByIndex0(int index) throws IOException {
        return find(getAll(), each -> each.index == index);
    }

    @Native
    private static Target_NetworkInterface getByInetAddress0(InetAddress host) throws IOException {
        return find(getAll(), each -> Arrays.asList(each.addrs).contains(host));
    }

    @Native
    private static boolean boundInetAddress0(InetAddress host) throws IOException {
        return getByInetAddress0(host) != null;
    }

    @Native
    private static boolean isUp0(String name, int index) throws SocketException {
        return hasFlags(name, InterfaceRow.UP | InterfaceRow.RUNNING);
    }

    @Native
    private static boolean isLoopback0(String name, int index) throws SocketException {
        return hasFlags(name, InterfaceRow.LOOPBACK);
    }

    @Native
    private static boolean supportsMulticast0(String name, int index) throws SocketException {
        return hasFlags(name, InterfaceRow.MULTICAST);
    }

    @Native
    private static boolean isP2P0(String name, int index) throws SocketException {
        return hasFlags(name, InterfaceRow.POINT_TO_POINT);
    }

    @Native
    private static byte[] getMacAddr0(byte[] host, String name, int index) throws SocketException {
        return InterfaceRow.of(name).hardware;
    }

    @Native
    private static int getMTU0(String name, int index) throws SocketException {
        try (InputStream in = new FileInputStream("/sys/class/net/" + name + "/mtu")) {
            return Integer.parseInt(new String(in.readAllBytes(), StandardCharsets.UTF_8).trim());
        } catch (IOException unreadable) {
            throw new SocketException(unreadable.getMessage());
        }
    }

    private static boolean hasFlags(String name, int flags) throws SocketException {
        return (InterfaceRow.of(name).flags & flags) == flags;
    }

    private static Target_NetworkInterface find(
            Target_NetworkInterface[] all, Predicate<Target_NetworkInterface> test) {
        for (int i = 0; all != null && i < all.length; i++) {
            Target_NetworkInterface found = test.test(all[i]) ? all[i] : find(all[i].childs, test);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private static <T> T[] prepend(T first, T[] rest) {
        T[] all = Arrays.copyOf(rest, rest.length + 1);
        System.arraycopy(rest, 0, all, 1, rest.length);
        all[0] = first;
        return all;
    }
}
