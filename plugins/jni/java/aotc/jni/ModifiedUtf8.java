package aotc.jni;

import aotc.jdk.CStrings;
import aotc.jdk.Memory;
import sun.nio.cs.ISO_8859_1;

/** The encoding of JNI's strings (JVMS 4.4.7). */
final class ModifiedUtf8 {
    private ModifiedUtf8() {}

    /** Returns the size. It writes the bytes and a NUL unless the address is 0. */
    static long encode(String text, int start, int end, long address) {
        long size = 0;
        for (int i = start; i < end; i++) {
            char unit = text.charAt(i);
            int more = unit >= 0x800 ? 2 : unit >= 0x80 || unit == 0 ? 1 : 0;
            if (address != 0) {
                int lead = more == 0 ? 0 : more == 1 ? 0xc0 : 0xe0;
                Memory.putByte(null, address + size, (byte) (lead | unit >> 6 * more));
                for (int next = 1; next <= more; next++) {
                    int bits = unit >> 6 * (more - next) & 0x3f;
                    Memory.putByte(null, address + size + next, (byte) (0x80 | bits));
                }
            }
            size += 1 + more;
        }
        if (address != 0) {
            Memory.putByte(null, address + size, (byte) 0);
        }
        return size;
    }

    /** Null for address 0. A byte that fits no sequence stands for itself, as in Latin-1. */
    static String decode(long address) {
        if (address == 0) {
            return null;
        }
        byte[] bytes = CStrings.bytesAt(address);
        int seen = 0;
        for (byte next : bytes) {
            seen |= next;
        }
        return seen >= 0 ? new String(bytes, ISO_8859_1.INSTANCE) : decodeMixed(bytes);
    }

    /** It also takes the four bytes of standard UTF-8, which libraries pass by mistake. */
    private static String decodeMixed(byte[] bytes) {
        StringBuilder text = new StringBuilder(bytes.length);
        for (int at = 0; at < bytes.length; ) {
            int lead = bytes[at++] & 0xff;
            int more = Math.max(Integer.numberOfLeadingZeros(~(lead << 24)) - 1, 0);
            int point = lead & 0x3f >> more;
            int taken = 0;
            for (; taken < more && at + taken < bytes.length && (bytes[at + taken] & 0xc0) == 0x80; taken++) {
                point = point << 6 | bytes[at + taken] & 0x3f;
            }
            boolean isWhole = more > 0 && more < 4 && taken == more && Character.isValidCodePoint(point);
            text.appendCodePoint(isWhole ? point : lead);
            at += isWhole ? more : 0;
        }
        return text.toString();
    }
}
