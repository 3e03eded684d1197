package aotc.jdk.foreign;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Memory;
import aotc.jdk.Primitives;
import java.util.List;

/** Where an argument or a result is in a {@link Frame}. A frame is given by its address. */
@Effects(Effect.HIDDEN)
final class Place {
    /** Bytes of a value that lie together, from the start of one of the frame's words. */
    record Piece(int word, long offset, long size) {}

    /** Stands for a struct or a union, as 'L' does for an address. */
    static final char GROUP = 'G';

    final Target_Layout layout;
    final char kind;

    /** Null if the value is in memory, and the word has its address. */
    private final Piece[] pieces;

    private final int word;

    Place(Target_Layout layout, List<Piece> pieces) {
        this(layout, pieces.toArray(new Piece[0]), pieces.isEmpty() ? 0 : pieces.get(0).word);
    }

    Place(Target_Layout layout, int addressWord) {
        this(layout, null, addressWord);
    }

    private Place(Target_Layout layout, Piece[] pieces, int word) {
        this.layout = layout;
        this.pieces = pieces;
        this.word = word;
        kind = layout instanceof Target_Layout.Value value ? Primitives.kindOf(value.carrier) : GROUP;
    }

    /** How many words its copy takes, if it is passed by reference. */
    int copyWords() {
        return pieces == null ? Frame.wordsFor(layout.byteSize) : 0;
    }

    /** Says where that copy is, and gives the address after it. */
    long reserve(long frame, long free) {
        if (pieces == null) {
            putWord(frame, free);
        }
        return free + (long) copyWords() * Long.BYTES;
    }

    private static long at(long frame, int word) {
        return frame + (long) word * Long.BYTES;
    }

    void putWord(long frame, long bits) {
        Memory.putLong(null, at(frame, word), bits);
    }

    /** RISC-V takes a float in a register only if all the bits above it are set. */
    void put(long frame, Object value) {
        if (kind == GROUP) {
            copy(frame, (Target_Segment) value, false);
        } else if (kind == 'L') {
            putWord(frame, Segments.addressOf(value));
        } else {
            putWord(frame, Primitives.bitsOf(value, kind) | (kind == 'F' ? -1L << Integer.SIZE : 0));
        }
    }

    /** A group is copied into the segment, which is otherwise null. */
    Object take(long frame, Target_Segment segment) {
        if (kind == GROUP) {
            copy(frame, segment, true);
            return segment;
        }
        long bits = Memory.getLong(null, at(frame, word));
        return kind == 'L' ? Segments.pointer(layout, bits) : Primitives.box(bits, kind);
    }

    private void copy(long frame, Target_Segment segment, boolean isTaken) {
        segment.checkAccess(0, layout.byteSize, !isTaken);
        Segments.enter(segment);
        if (pieces == null) {
            move(Memory.getLong(null, at(frame, word)), segment, 0, layout.byteSize, isTaken);
        } else {
            for (Piece piece : pieces) {
                if (!isTaken && piece.size < Long.BYTES) {
                    Memory.putLong(null, at(frame, piece.word), -1);
                }
                move(at(frame, piece.word), segment, piece.offset, piece.size, isTaken);
            }
        }
        Segments.leave(segment);
    }

    private static void move(long address, Target_Segment segment, long offset, long size, boolean isTaken) {
        Object base = Segments.baseOf(segment);
        long place = Segments.startOf(segment) + offset;
        if (isTaken) {
            Memory.copy(null, address, base, place, size);
        } else {
            Memory.copy(base, place, null, address, size);
        }
    }
}
