package aotc.jdk;

/** The runtime's heap and its objects. */
public final class Heap {
    private Heap() {}

    @CFunction("aotc_identity_hash_of")
    public static native int identityHash(Object object);

    /** A shallow copy. */
    @Intrinsic("clone")
    public static native Object copyOf(Object object);

    /** The length of what must be an array. */
    @Intrinsic("length")
    public static native int length(Object array);

    /** An array of the given array type. */
    @Effects({Effect.HIDDEN, Effect.ALWAYS_INLINE})
    public static Object newArray(Class<?> type, int length) {
        if (length < 0) {
            throw new NegativeArraySizeException(Integer.toString(length));
        }
        return allocateArray(type, length);
    }

    @Intrinsic("new_array_of")
    private static native Object allocateArray(Class<?> type, int length);

    @CFunction("aotc_collect")
    @Effects(Effect.COLLECTS)
    public static native void collect();

    @CFunction("aotc_heap_limit")
    public static native long limit();

    @CFunction("aotc_heap_committed")
    public static native long committed();

    @CFunction("aotc_heap_used")
    public static native long used();

    /** That of -Xms, or 0. */
    @CFunction("aotc_heap_initial_size")
    public static native long initialSize();

    /** Returns 0, or a result for {@link Posix#check}. */
    @CFunction("aotc_heap_dump")
    public static native int dump(byte[] path, boolean wantsOnlyLive);
}
