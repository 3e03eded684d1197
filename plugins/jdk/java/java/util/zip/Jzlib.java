package java.util.zip;

import aotc.jdk.Memory;
import java.util.ArrayList;

/** A stream of JZlib. Where the target has no zlib, the static methods replace those of Zlib. */
final class Jzlib {
    private static final int PIECE = 8192;
    private static final int NO_FLUSH = 0;
    private static final int SYNC_FLUSH = 2;

    /** A stream's handle is one more than its place here. */
    private static final ArrayList<Jzlib> OPEN = new ArrayList<>();

    /** JZlib may step back a byte, so the last one that it took comes before each piece. */
    private final byte[] input = new byte[1 + PIECE];

    private final byte[] output = new byte[PIECE];
    private JzlibStream stream;
    private boolean isDeflater;
    private boolean isRaw;
    private boolean hasEnded;
    private boolean hasSteppedBack;
    private int lastFourBytes;
    private int level;
    private int strategy;
    private int inputLeft;
    private int outputLeft;

    private Jzlib() {}

    static long create() {
        synchronized (OPEN) {
            int place = OPEN.indexOf(null);
            if (place < 0) {
                place = OPEN.size();
                OPEN.add(null);
            }
            OPEN.set(place, new Jzlib());
            return place + 1;
        }
    }

    static void free(long handle) {
        synchronized (OPEN) {
            OPEN.set((int) handle - 1, null);
        }
    }

    private static Jzlib of(long handle) {
        synchronized (OPEN) {
            return OPEN.get((int) handle - 1);
        }
    }

    static int startInflating(long handle, boolean isRaw) {
        of(handle).isRaw = isRaw;
        return resetInflater(handle);
    }

    static int startDeflating(long handle, boolean isRaw, int level, int strategy) {
        Jzlib self = of(handle);
        self.isDeflater = true;
        self.isRaw = isRaw;
        self.level = level;
        self.strategy = strategy;
        return resetDeflater(handle);
    }

    static int resetInflater(long handle) {
        Jzlib self = of(handle);
        return self.restart().inflateInit(self.isRaw);
    }

    static int resetDeflater(long handle) {
        Jzlib self = of(handle);
        int status = self.restart().deflateInit(self.level, self.isRaw);
        return status == Zlib.OK ? self.stream.deflateParams(self.level, self.strategy) : status;
    }

    private JzlibStream restart() {
        hasEnded = hasSteppedBack = false;
        stream = new JzlibStream();
        stream.setNextIn(input);
        return stream;
    }

    static int endInflater(long handle) {
        return Zlib.OK;
    }

    static int endDeflater(long handle) {
        return Zlib.OK;
    }

    static void setSizes(long handle, int input, int output) {
        Jzlib self = of(handle);
        self.inputLeft = input;
        self.outputLeft = output;
    }

    static int inflate(long handle, Object from, long at, Object to, long toAt) {
        Jzlib self = of(handle);
        return self.run(from, at, to, toAt, SYNC_FLUSH, self.stream::inflate);
    }

    static int deflate(
            long handle, Object from, long at, Object to, long toAt, int flush, int settings) {
        Jzlib self = of(handle);
        if ((settings & 1) == 0) {
            return self.run(from, at, to, toAt, flush, self.stream::deflate);
        }
        // All that the old settings hold back must be out before they change.
        if (self.stream.getTotalIn() > 0) {
            self.run(from, at, to, toAt, SYNC_FLUSH, self.stream::deflate);
            if (self.outputLeft == 0) {
                return Zlib.NO_PROGRESS;
            }
        }
        self.level = settings >> 3;
        self.strategy = settings >> 1 & 3;
        self.stream.deflateParams(self.level, self.strategy);
        return Zlib.OK;
    }

    private interface Step {
        int run(int flush);
    }

    /** JZlib knows only arrays, so all bytes pass through two of our own. */
    private int run(Object from, long at, Object to, long toAt, int flush, Step step) {
        long inputEnd = at + inputLeft;
        long outputEnd = toAt + outputLeft;
        int status;
        int written;
        do {
            int offered = offer(from, inputEnd - inputLeft);
            stream.setOutput(output, 0, Math.min(outputLeft, PIECE));
            status = step.run(offered == inputLeft ? flush : NO_FLUSH);
            noteTaken();
            written = stream.getNextOutIndex();
            Memory.copy(output, Zlib.offset(0), to, outputEnd - outputLeft, written);
            outputLeft -= written;
        } while (status == Zlib.OK && outputLeft > 0 && (inputLeft > 0 || written == PIECE));
        hasEnded |= status == Zlib.STREAM_END;
        return status;
    }

    private int offer(Object from, long at) {
        int count = Math.min(inputLeft, PIECE);
        input[0] = (byte) lastFourBytes;
        Memory.copy(from, at, input, Zlib.offset(1), count);
        stream.setNextInIndex(hasSteppedBack ? 0 : 1);
        stream.setAvailIn(hasSteppedBack ? count + 1 : count);
        return count;
    }

    private void noteTaken() {
        int end = stream.getNextInIndex();
        for (int i = Math.max(1, end - Integer.BYTES); i < end; i++) {
            lastFourBytes = lastFourBytes << Byte.SIZE | input[i] & 0xff;
        }
        hasSteppedBack = end == 0;
        inputLeft -= Math.max(0, end - 1);
    }

    static int inflateWith(long handle, Object dictionary, long offset, int count) {
        return of(handle).stream.inflateSetDictionary(copyOf(dictionary, offset, count), count);
    }

    static int deflateWith(long handle, Object dictionary, long offset, int count) {
        return of(handle).stream.deflateSetDictionary(copyOf(dictionary, offset, count), count);
    }

    private static byte[] copyOf(Object base, long offset, int count) {
        byte[] copy = new byte[count];
        Memory.copy(base, offset, copy, Zlib.offset(0), count);
        return copy;
    }

    static int inputLeft(long handle) {
        return of(handle).inputLeft;
    }

    static int outputLeft(long handle) {
        return of(handle).outputLeft;
    }

    /** JZlib's inflater forgets its sum once it has matched the one that ends the stream. */
    static int checksum(long handle) {
        Jzlib self = of(handle);
        if (self.isDeflater || !(self.isRaw || self.hasEnded)) {
            return (int) self.stream.getAdler();
        }
        return self.isRaw ? 0 : self.lastFourBytes;
    }

    static String message(long handle) {
        return of(handle).stream.getMessage();
    }
}
