package java.util.zip;

import aotc.jdk.Memory;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** The natives of the checksum of RFC 1950. */
@TargetClass(Adler32.class)
final class Target_Adler32 {
    private static final int MODULUS = 65521;

    /** So many bytes cannot overflow the sums. */
    private static final int RUN = 1 << 20;

    @Substitute
    private static int update(int sum, int next) {
        return updateBytes(sum, new byte[] {(byte) next}, 0, 1);
    }

    @Substitute
    private static int updateBytes(int sum, byte[] bytes, int start, int count) {
        return updateFrom(sum, bytes, Memory.arrayBase() + start, count);
    }

    @Substitute
    private static int updateByteBuffer(int sum, long address, int start, int count) {
        return updateFrom(sum, null, address + start, count);
    }

    private static int updateFrom(int sum, Object base, long offset, int count) {
        long low = sum & 0xffff;
        long high = sum >>> Short.SIZE;
        for (long next = offset, end = offset + count; next < end; ) {
            for (long runEnd = Math.min(end, next + RUN); next < runEnd; next++) {
                low += Memory.getByte(base, next) & 0xff;
                high += low;
            }
            low %= MODULUS;
            high %= MODULUS;
        }
        return (int) (high << Short.SIZE | low);
    }
}
