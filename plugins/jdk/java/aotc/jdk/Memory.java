package aotc.jdk;

/**
 * Unchecked access to memory. A place is an offset in an object, or an address when the object is
 * null.
 */
public final class Memory {
    private Memory() {}

    @Intrinsic("load_raw")
    public static native byte getByte(Object base, long offset);

    @Intrinsic("store_raw")
    public static native void putByte(Object base, long offset, byte value);

    @Intrinsic("load_raw")
    public static native short getShort(Object base, long offset);

    @Intrinsic("store_raw")
    public static native void putShort(Object base, long offset, short value);

    @Intrinsic("load_raw")
    public static native char getChar(Object base, long offset);

    @Intrinsic("store_raw")
    public static native void putChar(Object base, long offset, char value);

    @Intrinsic("load_raw")
    public static native int getInt(Object base, long offset);

    @Intrinsic("store_raw")
    public static native void putInt(Object base, long offset, int value);

    @Intrinsic("load_raw")
    public static native long getLong(Object base, long offset);

    @Intrinsic("store_raw")
    public static native void putLong(Object base, long offset, long value);

    /** Copies bytes that hold no references. The places may overlap. */
    @CFunction("aotc_memory_copy")
    @Effects(Effect.LEAF)
    public static native void copy(
            Object from, long fromOffset, Object to, long toOffset, long size);

    @CFunction("aotc_memory_fill")
    @Effects(Effect.LEAF)
    public static native void fill(Object base, long offset, long size, byte value);

    /** How many bytes are the same before the first that differs. */
    @CFunction("aotc_memory_common_prefix")
    @Effects(Effect.LEAF)
    public static native long commonPrefix(
            Object left, long leftOffset, Object right, long rightOffset, long size);

    /** Where an array's elements start. */
    public static native long arrayBase();
}
