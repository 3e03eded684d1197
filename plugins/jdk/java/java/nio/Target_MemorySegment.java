package java.nio;

import aotc.substitute.Renamed;
import aotc.substitute.TargetClass;

/** Stands for the type in descriptors. */
@TargetClass(className = "jdk.internal.access.foreign.MemorySegmentProxy")
@Renamed("java.lang.foreign.MemorySegment")
public final class Target_MemorySegment {
    private Target_MemorySegment() {}
}
