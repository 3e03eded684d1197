package aotc.jdk;

/**
 * Converts whole stretches of Base64 with vectors, and leaves the rest to the JDK. Each method
 * returns how many groups of three bytes it has done.
 */
public final class Base64Runs {
    /** In groups, as runtime/natives/base64.c has it. */
    private static final int STRETCH = 32;

    private Base64Runs() {}

    /** What lies in one array is left alone, as the result then depends on the order of the steps. */
    public static int encode(byte[] bytes, int start, int end, byte[] text, int to, boolean isUrl) {
        int stretches = Math.min((end - start) / 3, (text.length - to) / 4) / STRETCH;
        return stretches > 0 && to >= 0 && bytes != text && ByteRuns.canScan(bytes, start, end - start)
                ? encodeStretches(bytes, start, text, to, stretches, isUrl) * STRETCH
                : 0;
    }

    /** It stops before the first stretch that has padding or a stray character. */
    public static int decode(byte[] text, int start, int end, byte[] bytes, int to, boolean isUrl) {
        int stretches = Math.min((end - start) / 4, (bytes.length - to) / 3) / STRETCH;
        return stretches > 0 && to >= 0 && bytes != text && ByteRuns.canScan(text, start, end - start)
                ? decodeStretches(text, start, bytes, to, stretches, isUrl) * STRETCH
                : 0;
    }

    @CFunction("aotc_base64_encode")
    @Effects(Effect.LEAF)
    private static native int encodeStretches(byte[] bytes, int from, byte[] text, int to, int count, boolean isUrl);

    @CFunction("aotc_base64_decode")
    @Effects(Effect.LEAF)
    private static native int decodeStretches(byte[] text, int from, byte[] bytes, int to, int count, boolean isUrl);
}
