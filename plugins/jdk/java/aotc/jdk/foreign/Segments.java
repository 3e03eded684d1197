package aotc.jdk.foreign;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import java.nio.ByteOrder;
import java.util.Objects;
import jdk.internal.misc.Unsafe;

/**
 * The steps of an access to a memory segment, which plugins/jdk/foreign/segments.c puts together.
 * None of them calls anything unless the access fails, so a loop of accesses stays a kernel.
 */
@Effects({Effect.HIDDEN, Effect.ALWAYS_INLINE})
public final class Segments {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private Segments() {}

    /** With {@link #startOf}, where the segment is, as Unsafe takes it. */
    public static Object baseOf(Target_Segment segment) {
        return segment instanceof Target_Segment.InArray array ? array.base : null;
    }

    public static long startOf(Target_Segment segment) {
        return segment instanceof Target_Segment.InArray array
                ? array.offset
                : ((Target_Segment.InMemory) segment).min;
    }

    /** An array counts as aligned only for its elements. */
    private static long alignmentLimit(Object base) {
        if (base == null) {
            return 0;
        } else if (base instanceof byte[]) {
            return Byte.BYTES;
        } else if (base instanceof short[] || base instanceof char[]) {
            return Short.BYTES;
        }
        return base instanceof int[] || base instanceof float[] ? Integer.BYTES : Long.BYTES;
    }

    /**
     * Checks that the layout fits at the offset, and gives its place from the base. If it returns,
     * {@link #leave} must follow.
     */
    public static long enter(Target_Segment segment, Target_Layout layout, long offset, boolean isWrite) {
        long place = startOf(segment) + offset;
        if (offset < 0
                || offset > segment.length - layout.byteSize
                || isWrite && segment.readOnly
                || ((place | alignmentLimit(baseOf(segment))) & layout.byteAlignment - 1) != 0) {
            throw Refusals.ofPlace(segment, layout, offset, isWrite);
        }
        enter(segment);
        return place;
    }

    /** Checks only the segment's session. */
    public static void enter(Target_Segment segment) {
        Sessions.enter(segment.scope);
    }

    public static void leave(Target_Segment segment) {
        Sessions.leave(segment.scope);
    }

    /** On JDK 21, the address and not the layout decides whether an access can be atomic. */
    public static void checkAtomic(long place, int size) {
        if (place % size != 0) {
            throw Refusals.ofAddress(place);
        }
    }

    static long offsetOfElement(Target_Layout layout, long index) {
        if (layout.byteAlignment > layout.byteSize) {
            throw new IllegalArgumentException("Layout alignment greater than its size");
        }
        return index * layout.byteSize;
    }

    /** Every target is little-endian. */
    public static boolean isSwapped(Target_Layout.Value layout) {
        return layout.order != ByteOrder.LITTLE_ENDIAN;
    }

    private static long reorder(long bits, int size, boolean isSwapped) {
        return isSwapped ? Long.reverseBytes(bits) >> Long.SIZE - Byte.SIZE * size : bits;
    }

    /** A plain access, which also leaves. */
    static long read(Target_Segment segment, long place, int size, boolean isSwapped) {
        Object base = baseOf(segment);
        long bits =
                switch (size) {
                    case 1 -> UNSAFE.getByte(base, place);
                    case 2 -> UNSAFE.getShortUnaligned(base, place);
                    case 4 -> UNSAFE.getIntUnaligned(base, place);
                    default -> UNSAFE.getLongUnaligned(base, place);
                };
        leave(segment);
        return reorder(bits, size, isSwapped);
    }

    static void write(Target_Segment segment, long place, int size, boolean isSwapped, long value) {
        Object base = baseOf(segment);
        long bits = reorder(value, size, isSwapped);
        switch (size) {
            case 1 -> UNSAFE.putByte(base, place, (byte) bits);
            case 2 -> UNSAFE.putShortUnaligned(base, place, (short) bits);
            case 4 -> UNSAFE.putIntUnaligned(base, place, (int) bits);
            default -> UNSAFE.putLongUnaligned(base, place, bits);
        }
        leave(segment);
    }

    /** The segment for an address that has this layout. */
    public static Object pointer(Target_Layout layout, long address) {
        Target_Layout target = (Target_Layout) ((Target_Layout.Address) layout).targetLayout;
        return target == null
                ? Target_Utils.longToAddress(address, 0, 1)
                : Target_Utils.longToAddress(address, target.byteSize, target.byteAlignment);
    }

    public static long addressOf(Object segment) {
        if (Objects.requireNonNull(segment) instanceof Target_Segment.InMemory memory) {
            return memory.min;
        }
        throw new IllegalArgumentException("Heap segment not allowed: " + segment);
    }
}
