package java.util.zip;

import aotc.jdk.Memory;
import aotc.jdk.Stable;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** The natives of the checksum, which the time zones use too. */
@TargetClass(CRC32.class)
final class Target_CRC32 {
    /** The polynomial of ISO 3309, with its bits reversed. */
    private static final int POLYNOMIAL = 0xedb88320;

    @Stable private static final int[] REMAINDERS = remainders();

    @Substitute
    private static int update(int sum, int next) {
        return ~step(~sum, next);
    }

    @Substitute
    private static int updateBytes0(int sum, byte[] bytes, int start, int count) {
        return updateFrom(sum, bytes, Memory.arrayBase() + start, count);
    }

    @Substitute
    private static int updateByteBuffer0(int sum, long address, int start, int count) {
        return updateFrom(sum, null, address + start, count);
    }

    private static int updateFrom(int sum, Object base, long offset, int count) {
        int state = ~sum;
        for (int i = 0; i < count; i++) {
            state = step(state, Memory.getByte(base, offset + i));
        }
        return ~state;
    }

    private static int step(int state, int next) {
        return REMAINDERS[(state ^ next) & 0xff] ^ state >>> Byte.SIZE;
    }

    private static int[] remainders() {
        int[] remainders = new int[1 << Byte.SIZE];
        for (int i = 0; i < remainders.length; i++) {
            int remainder = i;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                remainder = remainder >>> 1 ^ ((remainder & 1) != 0 ? POLYNOMIAL : 0);
            }
            remainders[i] = remainder;
        }
        return remainders;
    }
}
