package aotc.jdk.foreign;

import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;

/** The plugin gives its get and set methods their bodies, from {@link Segments}. */
@TargetClass(className = "jdk.internal.foreign.AbstractMemorySegmentImpl")
@Since(21)
public class Target_Segment {
    /** It only serves a warning that an image does not give, and costs a walk of the stack. */
    @Redirect("jdk.internal.reflect.Reflection.getCallerClass")
    static final Class<?> CALLER = Object.class;

    @Alias long length;
    @Alias boolean readOnly;
    @Alias Target_Session scope;

    @Alias
    native void checkAccess(long offset, long length, boolean isRead);

    @Since(25)
    @Alias
    native void checkEnclosingLayout(long offset, Foreign.MemoryLayout layout, boolean isRead);

    @TargetClass(className = "jdk.internal.foreign.NativeMemorySegmentImpl")
    @Since(21)
    static final class InMemory extends Target_Segment {
        @Alias long min;

        @Alias
        InMemory(long address, long length, boolean isReadOnly, Target_Session session) {}
    }

    @TargetClass(className = "jdk.internal.foreign.HeapMemorySegmentImpl")
    @Since(21)
    static final class InArray extends Target_Segment {
        @Alias Object base;
        @Alias long offset;
    }
}
