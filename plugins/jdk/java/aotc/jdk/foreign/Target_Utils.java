package aotc.jdk.foreign;

import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.lang.invoke.SegmentHandle;
import java.lang.invoke.VarHandle;
import java.nio.Target_MemorySegment;

/** Makes a {@link SegmentHandle} wherever the JDK would make a handle of its own. */
@TargetClass(className = "jdk.internal.foreign.Utils")
@Since(21)
final class Target_Utils {
    @Before(25)
    @Alias
    static boolean IS_WINDOWS;

    /** It looks up the filters of the handles that are replaced. */
    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {}

    @Alias
    static native Target_MemorySegment longToAddress(long address, long size, long alignment);

    @Before(25)
    @Substitute
    static VarHandle makeSegmentViewVarHandle(Foreign.ValueLayout layout) {
        return SegmentHandle.of((Target_Layout) layout, (Target_Layout.Value) layout, 0);
    }

    @Since(25)
    @Substitute
    static VarHandle makeRawSegmentViewVarHandle(
            Foreign.MemoryLayout root, Foreign.ValueLayout layout, boolean hasOffset, long offset) {
        Target_Layout.Value value = (Target_Layout.Value) layout;
        return hasOffset
                ? SegmentHandle.of((Target_Layout) root, value, offset)
                : SegmentHandle.indexed((Target_Layout) root, value, 0, 1, Long.MAX_VALUE);
    }
}
