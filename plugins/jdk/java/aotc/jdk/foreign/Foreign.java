package aotc.jdk.foreign;

import aotc.substitute.Alias;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;
import java.nio.Target_MemorySegment;

/** Stand-ins for the interfaces of java.lang.foreign, which JDK 17 lacks, for use in descriptors. */
public final class Foreign {
    private Foreign() {}

    @TargetClass(className = "java.lang.foreign.MemoryLayout")
    @Since(21)
    public interface MemoryLayout {}

    @TargetClass(className = "java.lang.foreign.MemoryLayout$PathElement")
    @Since(21)
    interface PathElement {}

    @TargetClass(className = "java.lang.foreign.ValueLayout")
    @Since(21)
    interface ValueLayout {}

    @TargetClass(className = "java.lang.foreign.SegmentAllocator")
    @Since(21)
    interface SegmentAllocator {
        @Alias
        Target_MemorySegment allocate(long size, long alignment);
    }

    @TargetClass(className = "java.lang.foreign.Arena")
    @Since(21)
    interface Arena extends SegmentAllocator {}

    @TargetClass(className = "jdk.internal.foreign.abi.AbstractLinker$UpcallStubFactory")
    @Since(21)
    interface UpcallStubFactory {}
}
