package java.util.zip;

import static java.util.zip.Zlib.offset;

import aotc.jdk.CStrings;
import aotc.jdk.Inflation;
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
        return Inflation.open(isRaw);
    }

    @Native
    private static void setDictionary(long stream, byte[] bytes, int start, int count) {
        Inflation.useDictionary(stream, bytes, offset(start), count);
    }

    @Native
    private static void setDictionaryBuffer(long stream, long address, int count) {
        Inflation.useDictionary(stream, null, address, count);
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
        long progress = Inflation.run(stream, from, at, input, to, toAt, output);
        long fault = Inflation.fault(stream);
        if (fault != 0) {
            inputConsumed = (int) progress & Integer.MAX_VALUE;
            outputConsumed = (int) (progress >>> 31) & Integer.MAX_VALUE;
            throw new DataFormatException(CStrings.read(fault));
        }
        return progress;
    }

    @Native
    private static int getAdler(long stream) {
        return Inflation.checksum(stream);
    }

    @Native
    private static void reset(long stream) {
        Inflation.reset(stream);
    }

    @Native
    private static void end(long stream) {
        Inflation.free(stream);
    }
}
