package java.util.zip;

import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Memory;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

/** The natives of the checksum of RFC 1950. */
@TargetClass(Adler32.class)
final class Target_Adler32 {
    private static final int MODULUS = 65521;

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

    @CFunction("aotc_adler_add")
    @Effects(Effect.LEAF)
    private static native int updateFrom(int sum, Object base, long offset, int count);
}
