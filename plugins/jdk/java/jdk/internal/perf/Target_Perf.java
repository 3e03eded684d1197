package jdk.internal.perf;

import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The JDK's counters, such as that of opened archives, are plain memory that no tool reads. */
@TargetClass(Perf.class)
final class Target_Perf {
    @Native
    public ByteBuffer createLong(String name, int variability, int units, long value) {
        return ByteBuffer.allocate(Long.BYTES).order(ByteOrder.nativeOrder()).putLong(0, value);
    }

    @Native
    public long highResCounter() {
        return System.nanoTime();
    }

    @Native
    public long highResFrequency() {
        return 1_000_000_000;
    }
}
