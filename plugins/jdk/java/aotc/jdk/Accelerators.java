package aotc.jdk;

/**
 * The CPU's instructions for checksums and cryptography, as targets/accelerators.h has them. Each
 * may be used only where its group is present, on ranges that have been checked.
 */
public final class Accelerators {
    public static final int BLOCK_SIZE = 16;

    private static final int CIPHERS = 1;
    private static final int DIGESTS = 2;

    private Accelerators() {}

    /** For AES, GHASH and the checksums. */
    public static boolean hasCiphers() {
        return !Build.isRunning() && (present() & CIPHERS) != 0;
    }

    public static boolean hasDigests() {
        return !Build.isRunning() && (present() & DIGESTS) != 0;
    }

    @CFunction("aotc_accelerators")
    @Effects(Effect.PURE)
    private static native int present();

    @CFunction("aotc_accelerated_crc32")
    @Effects(Effect.LEAF)
    public static native int crc32(int state, Object base, long offset, int blocks);

    @CFunction("aotc_accelerated_crc32c")
    @Effects(Effect.LEAF)
    public static native int crc32c(int state, Object base, long offset, int size);

    @CFunction("aotc_accelerated_sha1")
    @Effects(Effect.LEAF)
    public static native void sha1(int[] state, byte[] bytes, int start);

    @CFunction("aotc_accelerated_sha256")
    @Effects(Effect.LEAF)
    public static native void sha256(int[] state, byte[] bytes, int start, int[] constants);

    @CFunction("aotc_accelerated_aes_encrypt")
    @Effects(Effect.LEAF)
    public static native void encrypt(int[] keys, byte[] input, int from, byte[] output, int to);

    @CFunction("aotc_accelerated_aes_decrypt")
    @Effects(Effect.LEAF)
    public static native void decrypt(int[] keys, byte[] input, int from, byte[] output, int to);

    @CFunction("aotc_accelerated_aes_count")
    @Effects(Effect.LEAF)
    public static native void count(
            int[] keys, byte[] counter, byte[] input, int from, byte[] output, int to, int blocks);

    @CFunction("aotc_accelerated_ghash")
    @Effects(Effect.LEAF)
    public static native void ghash(long[] state, long[] key, byte[] bytes, int start, int blocks);
}
