package aotc.jdk;

import java.util.Arrays;
import sun.nio.cs.UTF_8;

/** Converts between Java's strings and those of C, which end in a NUL. */
public final class CStrings {
    private CStrings() {}

    /** The bytes at an address, without the NUL. */
    public static byte[] bytesAt(long address) {
        byte[] bytes = new byte[length(address)];
        Memory.copy(null, address, bytes, Memory.arrayBase(), bytes.length);
        return bytes;
    }

    /** The UTF-8 text at an address, or null for address 0. */
    public static String read(long address) {
        return address == 0 ? null : new String(bytesAt(address), UTF_8.INSTANCE);
    }

    /** The name at an address, in a class file's modified UTF-8, or null for address 0. */
    public static String readName(long address) {
        if (address == 0) {
            return null;
        }
        byte[] bytes = bytesAt(address);
        char[] units = new char[bytes.length];
        int count = 0;
        for (byte next : bytes) {
            if ((next & 0xc0) == 0x80) {
                units[count - 1] = (char) (units[count - 1] << 6 | next & 0x3f);
            } else {
                units[count++] = (char) (next >= 0 ? next : next & 0x1f);
            }
        }
        return new String(units, 0, count);
    }

    /** The name in modified UTF-8 that ends in a NUL. */
    public static byte[] encodeName(String name) {
        byte[] bytes = new byte[3 * name.length() + 1];
        int count = 0;
        for (int i = 0; i < name.length(); i++) {
            char unit = name.charAt(i);
            int more = unit >= 0x800 ? 2 : unit >= 0x80 || unit == 0 ? 1 : 0;
            bytes[count++] = (byte) ((more == 0 ? 0 : 0xff80 >> more) | unit >> 6 * more);
            while (more-- > 0) {
                bytes[count++] = (byte) (0x80 | unit >> 6 * more & 0x3f);
            }
        }
        return Arrays.copyOf(bytes, count + 1);
    }

    /** A copy of the bytes that ends in a NUL. */
    public static byte[] terminate(byte[] bytes) {
        return Arrays.copyOf(bytes, bytes.length + 1);
    }

    /** The bytes from an index up to the next NUL, or to the end. */
    public static byte[] withoutEnd(byte[] bytes, int start) {
        int end = start;
        while (end < bytes.length && bytes[end] != 0) {
            end++;
        }
        return Arrays.copyOfRange(bytes, start, end);
    }

    /** The text as UTF-8 that ends in a NUL. */
    public static byte[] encode(String text) {
        return terminate(text.getBytes(UTF_8.INSTANCE));
    }

    private static int length(long address) {
        int length = 0;
        while (Memory.getByte(null, address + length) != 0) {
            length++;
        }
        return length;
    }
}
