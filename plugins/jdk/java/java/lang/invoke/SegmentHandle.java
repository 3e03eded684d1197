package java.lang.invoke;

import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Primitives;
import aotc.jdk.foreign.Segments;
import aotc.jdk.foreign.Target_Layout;
import aotc.jdk.foreign.Target_Segment;
import java.nio.Target_MemorySegment;
import java.util.Objects;

/**
 * The VarHandle of a value in a memory segment. Its coordinates are the segment, the offset of the
 * root layout in that, and perhaps one index. The plugin turns a call whose types fit into one of
 * the enter methods and an access: see plugins/jdk/foreign/segments.c.
 */
@Effects(Effect.HIDDEN)
public final class SegmentHandle extends Target_VarHandle {
    /** For a bound: the index counts whole root layouts. */
    private static final long OF_ROOTS = -1;

    /** As a {@link DirectHandle} has them, but VIEW is only for a layout that is not aligned. */
    final int traits;

    final Target_Layout.Value layout;
    private final Target_Layout root;
    private final long offset, stride, bound;

    private SegmentHandle(
            Target_Layout root, Target_Layout.Value layout, long offset, long stride, long bound, int traits) {
        super(null, (traits & DirectHandle.EXACT) != 0);
        this.root = root;
        this.layout = layout;
        this.offset = offset;
        this.stride = stride;
        this.bound = bound;
        this.traits =
                traits
                        | Primitives.kindOf(layout.carrier)
                        | (Segments.isSwapped(layout) ? DirectHandle.SWAPPED : 0)
                        | (layout.byteAlignment < layout.byteSize ? DirectHandle.VIEW : 0);
    }

    public static VarHandle of(Target_Layout root, Target_Layout.Value layout, long offset) {
        return new SegmentHandle(root, layout, offset, 0, 0, DirectHandle.ONE_COORDINATE).self();
    }

    public static VarHandle indexed(
            Target_Layout root, Target_Layout.Value layout, long offset, long stride, long bound) {
        return new SegmentHandle(root, layout, offset, stride, bound, DirectHandle.TWO_COORDINATES).self();
    }

    /** The handle for an array of its root layout, or null if it has an index already. */
    public VarHandle forElements() {
        return hasIndex() ? null : indexed(root, layout, offset, 0, OF_ROOTS);
    }

    private boolean hasIndex() {
        return (traits & DirectHandle.TWO_COORDINATES) != 0;
    }

    private VarHandle self() {
        return (VarHandle) (Object) this;
    }

    /** As Segments.enter. */
    @Effects(Effect.ALWAYS_INLINE)
    long enter(Target_Segment segment, long base, boolean isWrite) {
        return Segments.enter(segment, root, base, isWrite) + offset;
    }

    @Effects(Effect.ALWAYS_INLINE)
    long enterAt(Target_Segment segment, long base, long index, boolean isWrite) {
        if (Build.release() >= 25 && bound == OF_ROOTS) {
            base = root.scale(base, index);
        } else {
            Objects.checkIndex(index, bound);
        }
        return enter(segment, base, isWrite) + index * stride;
    }

    // These implement or override methods of VarHandle.

    public VarHandle withInvokeExactBehavior() {
        return withTraits(traits | DirectHandle.EXACT);
    }

    public VarHandle withInvokeBehavior() {
        return withTraits(traits & ~DirectHandle.EXACT);
    }

    private VarHandle withTraits(int wanted) {
        return (wanted == traits ? this : new SegmentHandle(root, layout, offset, stride, bound, wanted)).self();
    }

    MethodType accessModeTypeUncached(VarHandle.AccessType access) {
        return hasIndex()
                ? access.accessModeType(Target_MemorySegment.class, layout.carrier, long.class, long.class)
                : access.accessModeType(Target_MemorySegment.class, layout.carrier, long.class);
    }

    private static boolean isPlain(VarHandle.AccessMode mode) {
        return mode == VarHandle.AccessMode.GET || mode == VarHandle.AccessMode.SET;
    }

    /** An address is accessed as a long. */
    private char storedKind() {
        return (char) (byte) traits == 'L' ? 'J' : (char) (byte) traits;
    }

    @Override
    boolean isAccessModeSupported(VarHandle.AccessMode mode) {
        boolean isAtomic = Build.release() < 25 || (traits & DirectHandle.VIEW) == 0;
        return isPlain(mode)
                || isAtomic && DirectHandle.supports(DirectHandle.operationOf(mode), storedKind(), true);
    }

    MethodHandle getMethodHandleUncached(int ordinal) {
        VarHandle.AccessMode mode = VarHandle.AccessMode.values()[ordinal];
        if (!isAccessModeSupported(mode)) {
            throw DirectHandle.refusal(mode);
        }
        DirectHandle.Operation operation = DirectHandle.operationOf(mode);
        return Handles.make(
                accessModeType(mode).insertParameterTypes(0, VarHandle.class),
                arguments -> accessBoxed(operation, isPlain(mode), arguments));
    }

    private Object stored(Object value) {
        return layout.carrier.isPrimitive() ? value : (Object) Segments.addressOf(value);
    }

    /** The handle itself is the first argument. */
    private Object accessBoxed(DirectHandle.Operation operation, boolean isPlain, Object[] arguments) {
        boolean isWrite = operation != DirectHandle.Operation.GET;
        Object first = isWrite ? stored(arguments[hasIndex() ? 4 : 3]) : null;
        Object last = isWrite ? stored(arguments[arguments.length - 1]) : null;
        Target_Segment segment = (Target_Segment) Objects.requireNonNull(arguments[1]);
        long base = (long) arguments[2];
        long place = hasIndex() ? enterAt(segment, base, (long) arguments[3], isWrite) : enter(segment, base, isWrite);
        Object result;
        try {
            if (!isPlain) {
                Segments.checkAtomic(place, (int) layout.byteSize);
            }
            boolean isSwapped = (traits & DirectHandle.SWAPPED) != 0;
            result =
                    new Variable(Segments.baseOf(segment), place, storedKind(), isSwapped)
                            .access(operation, isPlain, first, last);
        } finally {
            Segments.leave(segment);
        }
        if (operation == DirectHandle.Operation.SET) {
            return null;
        }
        return !layout.carrier.isPrimitive() && result instanceof Long address ? Segments.pointer(layout, address) : result;
    }
}
