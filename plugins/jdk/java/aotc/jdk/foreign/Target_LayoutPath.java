package aotc.jdk.foreign;

import aotc.substitute.Alias;
import aotc.substitute.Original;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.SegmentHandle;
import java.lang.invoke.VarHandle;

@TargetClass(className = "jdk.internal.foreign.LayoutPath")
@Since(25)
final class Target_LayoutPath {
    @Alias Object layout;
    @Alias long offset;
    @Alias long[] strides;
    @Alias long[] bounds;
    @Alias MethodHandle[] derefAdapters;

    @Alias
    native Foreign.MemoryLayout rootLayout();

    @Original("dereferenceHandle")
    native VarHandle adaptedHandle(boolean followsPointers);

    /** A path with one open index needs no adapter. */
    @Substitute
    VarHandle dereferenceHandle(boolean followsPointers) {
        if (strides.length == 1 && derefAdapters.length == 0 && layout instanceof Target_Layout.Value value) {
            return SegmentHandle.indexed((Target_Layout) rootLayout(), value, offset, strides[0], bounds[0]);
        }
        return adaptedHandle(followsPointers);
    }
}
