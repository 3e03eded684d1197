package aotc.jdk;

/** Secure random numbers straight from the kernel, without the security providers. */
public final class Entropy {
    private Entropy() {}

    /** At most 256 bytes. */
    public static byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        int result = Posix.randomBytes(bytes);
        if (result != count) {
            throw new InternalError("no random bytes: " + Posix.message(result));
        }
        return bytes;
    }

    public static long nextLong() {
        return Memory.getLong(bytes(Long.BYTES), Memory.arrayBase());
    }
}
