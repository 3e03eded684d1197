package java.nio;

/** Where a buffer's bytes are, as Unsafe takes it. */
public final class BufferPlaces {
    private BufferPlaces() {}

    /** Null for a direct buffer. */
    public static Object base(ByteBuffer buffer) {
        return buffer.hb;
    }

    public static long offset(ByteBuffer buffer) {
        return buffer.address;
    }
}
