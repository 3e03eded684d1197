package java.util.zip;

import aotc.jdk.Accelerators;
import aotc.jdk.Memory;
import aotc.jdk.Stable;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

/** The natives of the checksum, which the time zones use too. */
@TargetClass(CRC32.class)
final class Target_CRC32 {
    /** The polynomial of ISO 3309, with its bits reversed. */
    private static final int POLYNOMIAL = 0xedb88320;

    @Stable private static final int[] REMAINDERS = remainders();

    @Native
    private static int update(int sum, int next) {
        return ~step(~sum, next);
    }

    @Native
    private static int updateBytes0(int sum, byte[] bytes, int start, int count) {
        return updateFrom(sum, bytes, Memory.arrayBase() + start, count);
    }

    @Native
    private static int updateByteBuffer0(int sum, long address, int start, int count) {
        return updateFrom(sum, null, address + start, count);
    }

    private static int updateFrom(int sum, Object base, long offset, int count) {
        int state = ~sum;
        long end = offset + count;
        int blocks = count / Accelerators.BLOCK_SIZE;
        if (blocks > 0 && Accelerators.hasCiphers()) {
            state = Accelerators.crc32(state, base, offset, blocks);
            offset += blocks * Accelerators.BLOCK_SIZE;
        }
        for (; end - offset >= Integer.BYTES; offset += Integer.BYTES) {
            int word = state ^ Memory.getInt(base, offset);
            state = remainder(word, 3) ^ remainder(word >> 8, 2);
            state ^= remainder(word >> 16, 1) ^ remainder(word >> 24, 0);
        }
        for (; offset < end; offset++) {
            state = step(state, Memory.getByte(base, offset));
        }
        return ~state;
    }

    private static int step(int state, int next) {
        return remainder(state ^ next, 0) ^ state >>> Byte.SIZE;
    }

    /** Of a byte that is followed by up to three zeros. */
    private static int remainder(int value, int zeros) {
        return REMAINDERS[zeros << Byte.SIZE | value & 0xff];
    }

    private static int[] remainders() {
        int[] remainders = new int[Integer.BYTES << Byte.SIZE];
        for (int i = 0; i < remainders.length; i++) {
            int remainder = i <= 0xff ? i : remainders[i - (1 << Byte.SIZE)];
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                remainder = remainder >>> 1 ^ ((remainder & 1) != 0 ? POLYNOMIAL : 0);
            }
            remainders[i] = remainder;
        }
        return remainders;
    }
}
