package java.util.zip;

import aotc.jdk.CFunction;
import aotc.jdk.CStrings;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Memory;

/** zlib's streams that deflate. Bytes lie at an offset in an array, or at an address when that is null. */
final class Zlib {
    static final int OK = 0;
    static final int STREAM_END = 1;
    static final int STREAM_ERROR = -2;
    static final int NO_PROGRESS = -5;

    private Zlib() {}

    static long open() {
        long stream = create();
        if (stream == 0) {
            throw new OutOfMemoryError();
        }
        return stream;
    }

    /** Gives back a stream that has started, and frees one that has not. */
    static long started(long stream, int status) {
        if (status == OK) {
            return stream;
        }
        free(stream);
        if (status == STREAM_ERROR) {
            throw new IllegalArgumentException();
        }
        throw new OutOfMemoryError();
    }

    static void checkDictionary(long stream, int status) {
        if (status != OK) {
            throw new IllegalArgumentException(message(stream));
        }
    }

    /** What a step did, as the deflater wants it. */
    static long progress(long stream, int input, int output, boolean isDone, boolean isWaiting) {
        long read = input - inputLeft(stream);
        long written = output - outputLeft(stream);
        return read | written << 31 | (isDone ? 1L << 62 : 0) | (isWaiting ? 1L << 63 : 0);
    }

    static String message(long stream) {
        return CStrings.read(messageAddress(stream));
    }

    static long offset(int index) {
        return Memory.arrayBase() + index;
    }

    @CFunction("aotc_zlib_new")
    @Effects(Effect.LEAF)
    static native long create();

    @CFunction("free")
    @Effects(Effect.LEAF)
    static native void free(long stream);

    @CFunction("aotc_zlib_start_deflating")
    @Effects(Effect.LEAF)
    static native int startDeflating(long stream, boolean isRaw, int level, int strategy);

    @CFunction("aotc_zlib_set_sizes")
    @Effects(Effect.LEAF)
    static native void setSizes(long stream, int input, int output);

    @CFunction("aotc_zlib_deflate")
    static native int deflate(
            long stream, Object from, long at, Object to, long toAt, int flush, int settings);

    @CFunction("aotc_zlib_deflate_with")
    @Effects(Effect.LEAF)
    static native int deflateWith(long stream, Object dictionary, long offset, int count);

    @CFunction("aotc_zlib_input_left")
    @Effects(Effect.LEAF)
    static native int inputLeft(long stream);

    @CFunction("aotc_zlib_output_left")
    @Effects(Effect.LEAF)
    static native int outputLeft(long stream);

    @CFunction("aotc_zlib_checksum")
    @Effects(Effect.LEAF)
    static native int checksum(long stream);

    @CFunction("aotc_zlib_message")
    @Effects(Effect.LEAF)
    static native long messageAddress(long stream);

    @CFunction("deflateReset")
    @Effects(Effect.LEAF)
    static native int resetDeflater(long stream);

    @CFunction("deflateEnd")
    @Effects(Effect.LEAF)
    static native int endDeflater(long stream);
}
