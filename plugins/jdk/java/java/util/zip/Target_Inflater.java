package java.util.zip;

import static java.util.zip.Zlib.offset;

import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

/** The natives of decompression. */
@TargetClass(Inflater.class)
final class Target_Inflater {
    @Alias private int inputConsumed;
    @Alias private int outputConsumed;

    @Native
    private static long init(boolean isRaw) {
        long stream = Zlib.open();
        return Zlib.started(stream, Zlib.startInflating(stream, isRaw));
    }

    @Native
    private static void setDictionary(long stream, byte[] bytes, int start, int count) {
        Zlib.checkDictionary(stream, Zlib.inflateWith(stream, bytes, offset(start), count));
    }

    @Native
    private static void setDictionaryBuffer(long stream, long address, int count) {
        Zlib.checkDictionary(stream, Zlib.inflateWith(stream, null, address, count));
    }

    @Native
    private long inflateBytesBytes(
            long stream, byte[] from, int at, int input, byte[] to, int toAt, int output)
            throws DataFormatException {
        return step(stream, from, offset(at), input, to, offset(toAt), output);
    }

    @Native
    private long inflateBytesBuffer(
            long stream, byte[] from, int at, int input, long to, int output)
            throws DataFormatException {
        return step(stream, from, offset(at), input, null, to, output);
    }

    @Native
    private long inflateBufferBytes(
            long stream, long from, int input, byte[] to, int toAt, int output)
            throws DataFormatException {
        return step(stream, null, from, input, to, offset(toAt), output);
    }

    @Native
    private long inflateBufferBuffer(long stream, long from, int input, long to, int output)
            throws DataFormatException {
        return step(stream, null, from, input, null, to, output);
    }

    @Inject
    private long step(
            long stream, Object from, long at, int input, Object to, long toAt, int output)
            throws DataFormatException {
        Zlib.setSizes(stream, input, output);
        int status = Zlib.inflate(stream, from, at, to, toAt);
        switch (status) {
            case Zlib.DATA_ERROR -> {
                inputConsumed = input - Zlib.inputLeft(stream);
                outputConsumed = output - Zlib.outputLeft(stream);
                throw new DataFormatException(Zlib.message(stream));
            }
            case Zlib.MEMORY_ERROR -> throw new OutOfMemoryError();
            case Zlib.STREAM_ERROR -> throw new InternalError(Zlib.message(stream));
            default -> {
                boolean isFinished = status == Zlib.STREAM_END;
                boolean isWaiting = status == Zlib.NEED_DICTIONARY;
                return Zlib.progress(stream, input, output, isFinished, isWaiting);
            }
        }
    }

    @Native
    private static int getAdler(long stream) {
        return Zlib.checksum(stream);
    }

    @Native
    private static void reset(long stream) {
        Zlib.resetInflater(stream);
    }

    @Native
    private static void end(long stream) {
        Zlib.endInflater(stream);
        Zlib.free(stream);
    }
}
