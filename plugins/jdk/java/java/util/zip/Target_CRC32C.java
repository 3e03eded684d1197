package java.util.zip;

import aotc.jdk.Accelerators;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Memory;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(CRC32C.class)
final class Target_CRC32C {
    @Substitute
    @Effects(Effect.HIDDEN)
    private static int updateBytes(int state, byte[] bytes, int start, int end) {
        return Accelerators.hasCiphers()
                ? Accelerators.crc32c(state, bytes, Memory.arrayBase() + start, end - start)
                : plainUpdate(state, bytes, start, end);
    }

    @Original("updateBytes")
    private static native int plainUpdate(int state, byte[] bytes, int start, int end);

    @Substitute
    @Effects(Effect.HIDDEN)
    private static int updateDirectByteBuffer(int state, long address, int start, int end) {
        return Accelerators.hasCiphers()
                ? Accelerators.crc32c(state, null, address + start, end - start)
                : plainUpdate(state, address, start, end);
    }

    @Original("updateDirectByteBuffer")
    private static native int plainUpdate(int state, long address, int start, int end);
}
