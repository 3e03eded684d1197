package aotc.jdk;

/**
 * The runtime's inflater: see runtime/inflate/inflater.h. Bytes lie at an offset in an array, or at
 * an address when that is null.
 */
public final class Inflation {
    private Inflation() {}

    public static long open(boolean isRaw) {
        long stream = create(isRaw);
        if (stream == 0) {
            throw new OutOfMemoryError();
        }
        return stream;
    }

    public static void useDictionary(long stream, Object base, long offset, int size) {
        if (!tryDictionary(stream, base, offset, size)) {
            throw new IllegalArgumentException();
        }
    }

    /**
     * Gives what {@code java.util.zip.Inflater} wants: 31 bits each for the counts read and written,
     * then whether the stream has ended, and whether it needs a dictionary.
     */
    @CFunction("aotc_inflation_run")
    public static native long run(long stream, Object from, long at, int input, Object to, long toAt, int output);

    /** The address of a message, or 0 while the stream is valid. */
    @CFunction("aotc_inflation_fault")
    @Effects(Effect.LEAF)
    public static native long fault(long stream);

    @CFunction("aotc_inflation_checksum")
    @Effects(Effect.LEAF)
    public static native int checksum(long stream);

    @CFunction("aotc_inflation_reset")
    @Effects(Effect.LEAF)
    public static native void reset(long stream);

    @CFunction("free")
    @Effects(Effect.LEAF)
    public static native void free(long stream);

    @CFunction("aotc_inflation_new")
    @Effects(Effect.LEAF)
    private static native long create(boolean isRaw);

    @CFunction("aotc_inflation_use_dictionary")
    @Effects(Effect.LEAF)
    private static native boolean tryDictionary(long stream, Object base, long offset, int size);
}
