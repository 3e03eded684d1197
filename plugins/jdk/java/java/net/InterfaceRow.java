package java.net;

import aotc.jdk.CStrings;
import aotc.jdk.Memory;
import aotc.jdk.Sockets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One address of a network interface: its hardware's, or one of IPv4 or IPv6. */
final class InterfaceRow {
    static final int UP = 0x1;
    static final int BROADCAST = 0x2;
    static final int LOOPBACK = 0x8;
    static final int POINT_TO_POINT = 0x10;
    static final int RUNNING = 0x40;
    static final int MULTICAST = 0x1000;

    private static final int SLOT_COUNT = 6;

    // The family and the layout of a struct sockaddr_ll.
    private static final int AF_PACKET = 17;
    private static final int HARDWARE_SIZE_OFFSET = 11;
    private static final int HARDWARE_OFFSET = 12;

    final String name;
    final int index;
    final int flags;

    // Each is null where the row has none.
    final InetAddress address;
    final InetAddress mask;
    final InetAddress broadcast;
    final byte[] hardware;

    private InterfaceRow(long[] slots) {
        int next = 0;
        name = CStrings.read(slots[next++]);
        index = (int) slots[next++];
        flags = (int) slots[next++];
        hardware = hardwareAt(slots[next]);
        address = hostAt(slots[next++]);
        mask = hostAt(slots[next++]);
        broadcast = (flags & BROADCAST) != 0 ? hostAt(slots[next]) : null;
    }

    static List<InterfaceRow> all() throws SocketException {
        long list = Sockets.listInterfaces();
        Sockets.checkOption((int) Math.min(list, 0));
        try {
            List<InterfaceRow> rows = new ArrayList<>();
            long[] slots = new long[SLOT_COUNT];
            for (long row = list; row != 0; ) {
                row = Sockets.readInterface(row, slots);
                rows.add(new InterfaceRow(slots));
            }
            return rows;
        } finally {
            Sockets.freeInterfaces(list);
        }
    }

    /** The first row of an interface, which is its hardware's if it has one. */
    static InterfaceRow of(String name) throws SocketException {
        for (InterfaceRow row : all()) {
            if (row.name.equals(name)) {
                return row;
            }
        }
        throw new SocketException("No such device");
    }

    private static int familyAt(long place) {
        return place == 0 ? Sockets.AF_UNSPEC : Memory.getShort(null, place);
    }

    private static InetAddress hostAt(long place) {
        if (familyAt(place) == Sockets.AF_INET) {
            return SocketAddresses.host(bytesAt(place, SocketAddresses.IPV4_SIZE));
        }
        return familyAt(place) == Sockets.AF_INET6 && SocketAddresses.hasIpv6()
                ? SocketAddresses.host(bytesAt(place, SocketAddresses.IPV6_SIZE))
                : null;
    }

    private static byte[] hardwareAt(long place) {
        if (familyAt(place) != AF_PACKET) {
            return null;
        }
        int size = Memory.getByte(null, place + HARDWARE_SIZE_OFFSET);
        byte[] bytes = bytesAt(place + HARDWARE_OFFSET, size);
        return Arrays.equals(bytes, new byte[size]) ? null : bytes;
    }

    private static byte[] bytesAt(long place, int size) {
        byte[] bytes = new byte[size];
        Memory.copy(null, place, bytes, Memory.arrayBase(), size);
        return bytes;
    }
}
