package java.nio;

import aotc.jdk.Build;
import aotc.jdk.foreign.Target_Segment;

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

    /** The memory segment that it is a view of, or null. */
    public static Target_Segment segment(ByteBuffer buffer) {
        return Build.release() < 21 ? null : (Target_Segment) ((Target_Buffer) (Object) buffer).segment;
    }

    /** A buffer over memory that it does not own. */
    public static ByteBuffer at(long address, long capacity) {
        Object buffer =
                Build.release() < 21
                        ? new Target_DirectByteBuffer(address, (int) capacity)
                        : new Target_DirectByteBuffer(address, capacity);
        return (ByteBuffer) buffer;
    }
}
