package java.util.zip;

import aotc.jdk.Memory;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

/** The natives of the checksum of RFC 1950. */
@TargetClass(Adler32.class)
final class Target_Adler32 {
    private static final int MODULUS = 65521;

    /** So many bytes cannot overflow the sums. */
    private static final int RUN = 1 << 12;

    @Native
    private static int update(int sum, int next) {
        int low = ((sum & 0xffff) + (next & 0xff)) % MODULUS;
        return ((sum >>> Short.SIZE) + low) % MODULUS << Short.SIZE | low;
    }

    @Native
    private static int updateBytes(int sum, byte[] bytes, int start, int count) {
        return updateFrom(sum, bytes, Memory.arrayBase() + start, count);
    }

    @Native
    private static int updateByteBuffer(int sum, long address, int start, int count) {
        return updateFrom(sum, null, address + start, count);
    }

    /** A byte counts in the high sum once for each byte from it on. Written so, it vectorises. */
    private static int updateFrom(int sum, Object base, long offset, int count) {
        long low = sum & 0xffff;
        long high = sum >>> Short.SIZE;
        for (; count > 0; count -= RUN, offset += RUN) {
            int length = Math.min(count, RUN);
            int plain = 0;
            int weighted = 0;
            for (int i = 0; i < length; i++) {
                int next = Memory.getByte(base, offset + i) & 0xff;
                plain += next;
                weighted += next * (length - i);
            }
            high = (high + low * length + weighted) % MODULUS;
            low = (low + plain) % MODULUS;
        }
        return (int) (high << Short.SIZE | low);
    }
}
