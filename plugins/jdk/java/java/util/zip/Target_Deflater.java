package java.util.zip;

import static java.util.zip.Zlib.offset;

import aotc.substitute.Native;
import aotc.substitute.TargetClass;

/** The natives of compression. */
@TargetClass(Deflater.class)
final class Target_Deflater {
    @Native
    private static long init(int level, int strategy, boolean isRaw) {
        long stream = Zlib.open();
        return Zlib.started(stream, Zlib.startDeflating(stream, isRaw, level, strategy));
    }

    @Native
    private static void setDictionary(long stream, byte[] bytes, int start, int count) {
        Zlib.checkDictionary(stream, Zlib.deflateWith(stream, bytes, offset(start), count));
    }

    @Native
    private static void setDictionaryBuffer(long stream, long address, int count) {
        Zlib.checkDictionary(stream, Zlib.deflateWith(stream, null, address, count));
    }

    @Native
    private long deflateBytesBytes(
            long stream,
            byte[] from,
            int at,
            int input,
            byte[] to,
            int toAt,
            int output,
            int flush,
            int settings) {
        return step(stream, from, offset(at), input, to, offset(toAt), output, flush, settings);
    }

    @Native
    private long deflateBytesBuffer(
            long stream, byte[] from, int at, int input, long to, int output, int flush, int set) {
        return step(stream, from, offset(at), input, null, to, output, flush, set);
    }

    @Native
    private long deflateBufferBytes(
            long stream, long from, int input, byte[] to, int at, int output, int flush, int set) {
        return step(stream, null, from, input, to, offset(at), output, flush, set);
    }

    @Native
    private long deflateBufferBuffer(
            long stream, long from, int input, long to, int output, int flush, int settings) {
        return step(stream, null, from, input, null, to, output, flush, settings);
    }

    /** New settings are still waiting if what the old ones hold back did not fit. */
    private static long step(
            long stream,
            Object from,
            long at,
            int input,
            Object to,
            long toAt,
            int output,
            int flush,
            int settings) {
        Zlib.setSizes(stream, input, output);
        int status = Zlib.deflate(stream, from, at, to, toAt, flush, settings);
        if (status < 0 && status != Zlib.NO_PROGRESS) {
            throw new InternalError(Zlib.message(stream));
        }
        boolean isWaiting = settings != 0 && status == Zlib.NO_PROGRESS;
        return Zlib.progress(stream, input, output, status == Zlib.STREAM_END, isWaiting);
    }

    @Native
    private static int getAdler(long stream) {
        return Zlib.checksum(stream);
    }

    @Native
    private static void reset(long stream) {
        Zlib.resetDeflater(stream);
    }

    @Native
    private static void end(long stream) {
        Zlib.endDeflater(stream);
        Zlib.free(stream);
    }
}
