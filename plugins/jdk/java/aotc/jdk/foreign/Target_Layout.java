package aotc.jdk.foreign;

import aotc.substitute.Alias;
import aotc.substitute.Original;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.invoke.SegmentHandle;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.List;

@TargetClass(className = "jdk.internal.foreign.layout.AbstractLayout")
@Since(21)
public class Target_Layout {
    @Alias public long byteSize;
    @Alias public long byteAlignment;

    @Since(25)
    @Alias
    public native long scale(long offset, long index);

    @Since(25)
    @Alias
    native VarHandle varHandle(Foreign.PathElement[] path);

    @Since(25)
    @Original("arrayElementVarHandle")
    native VarHandle adaptedElementHandle(Foreign.PathElement[] path);

    @Since(25)
    @Substitute
    VarHandle arrayElementVarHandle(Foreign.PathElement[] path) {
        Object handle = varHandle(path);
        VarHandle direct = handle instanceof SegmentHandle single ? single.forElements() : null;
        return direct != null ? direct : adaptedElementHandle(path);
    }

    @TargetClass(className = "jdk.internal.foreign.layout.ValueLayouts$AbstractValueLayout")
    @Since(21)
    public static class Value extends Target_Layout {
        @Alias public Class<?> carrier;
        @Alias public ByteOrder order;
    }

    @TargetClass(className = "jdk.internal.foreign.layout.ValueLayouts$OfAddressImpl")
    @Since(21)
    static final class Address extends Value {
        @Alias Object targetLayout;
    }

    @TargetClass(className = "jdk.internal.foreign.layout.SequenceLayoutImpl")
    @Since(21)
    static final class Sequence extends Target_Layout {
        @Alias Object elementLayout;
    }

    @TargetClass(className = "jdk.internal.foreign.layout.AbstractGroupLayout")
    @Since(21)
    static class Group extends Target_Layout {
        @Alias List<Object> elements;
    }

    @TargetClass(className = "jdk.internal.foreign.layout.UnionLayoutImpl")
    @Since(21)
    static final class Union extends Group {}
}
