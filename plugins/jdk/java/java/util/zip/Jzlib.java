package java.util.zip;

import aotc.jdk.Memory;
import java.util.ArrayList;

/** A deflater of JZlib. Where the target has no zlib, the static methods replace those of Zlib. */
final class Jzlib {
    private static final int PIECE = 8192;
    private static final int NO_FLUSH = 0;
    private static final int SYNC_FLUSH = 2;

    /** A stream's handle is one more than its place here. */
    private static final ArrayList<Jzlib> OPEN = new ArrayList<>();

    private final byte[] input = new byte[PIECE];
    private final byte[] output = new byte[PIECE];
    private JzlibStream stream;
    private boolean isRaw;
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

    static int startDeflating(long handle, boolean isRaw, int level, int strategy) {
        Jzlib self = of(handle);
        self.isRaw = isRaw;
        self.level = level;
        self.strategy = strategy;
        return resetDeflater(handle);
    }

    static int resetDeflater(long handle) {
        Jzlib self = of(handle);
        self.stream = new JzlibStream();
        int status = self.stream.deflateInit(self.level, self.isRaw);
        return status == Zlib.OK ? self.stream.deflateParams(self.level, self.strategy) : status;
    }

    static int endDeflater(long handle) {
        return Zlib.OK;
    }

    static void setSizes(long handle, int input, int output) {
        Jzlib self = of(handle);
        self.inputLeft = input;
        self.outputLeft = output;
    }

    static int deflate(
            long handle, Object from, long at, Object to, long toAt, int flush, int settings) {
        Jzlib self = of(handle);
        if ((settings & 1) == 0) {
            return self.run(from, at, to, toAt, flush);
        }
        // All that the old settings hold back must be out before they change.
        if (self.stream.getTotalIn() > 0) {
            self.run(from, at, to, toAt, SYNC_FLUSH);
            if (self.outputLeft == 0) {
                return Zlib.NO_PROGRESS;
            }
        }
        self.level = settings >> 3;
        self.strategy = settings >> 1 & 3;
        self.stream.deflateParams(self.level, self.strategy);
        return Zlib.OK;
    }

    /** JZlib knows only arrays, so all bytes pass through two of our own. */
    private int run(Object from, long at, Object to, long toAt, int flush) {
        long inputEnd = at + inputLeft;
        long outputEnd = toAt + outputLeft;
        int status;
        int written;
        do {
            int offered = Math.min(inputLeft, PIECE);
            Memory.copy(from, inputEnd - inputLeft, input, Zlib.offset(0), offered);
            stream.setNextIn(input);
            stream.setNextInIndex(0);
            stream.setAvailIn(offered);
            stream.setOutput(output, 0, Math.min(outputLeft, PIECE));
            status = stream.deflate(offered == inputLeft ? flush : NO_FLUSH);
            inputLeft -= stream.getNextInIndex();
            written = stream.getNextOutIndex();
            Memory.copy(output, Zlib.offset(0), to, outputEnd - outputLeft, written);
            outputLeft -= written;
        } while (status == Zlib.OK && outputLeft > 0 && (inputLeft > 0 || written == PIECE));
        return status;
    }

    static int deflateWith(long handle, Object dictionary, long offset, int count) {
        byte[] copy = new byte[count];
        Memory.copy(dictionary, offset, copy, Zlib.offset(0), count);
        return of(handle).stream.deflateSetDictionary(copy, count);
    }

    static int inputLeft(long handle) {
        return of(handle).inputLeft;
    }

    static int outputLeft(long handle) {
        return of(handle).outputLeft;
    }

    static int checksum(long handle) {
        return (int) of(handle).stream.getAdler();
    }

    static String message(long handle) {
        return of(handle).stream.getMessage();
    }
}
