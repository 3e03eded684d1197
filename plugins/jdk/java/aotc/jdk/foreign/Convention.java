package aotc.jdk.foreign;

import aotc.jdk.Build;
import aotc.jdk.Primitives;
import java.util.ArrayList;
import java.util.List;

/** Gives out registers and stack words to the values of one call, as the target's ABI does. */
abstract class Convention {
    /** A scalar within a value. */
    record Leaf(long offset, long size, char kind, boolean isInUnion) {
        boolean isFloat() {
            return kind == 'F' || kind == 'D';
        }
    }

    /** No ABI here looks inside a value that is larger than four doubles. */
    private static final int LARGEST_IN_REGISTERS = 32;

    static final int FLOAT_REGISTERS = 8;
    static final int TWO_WORDS = 2 * Long.BYTES;

    /** How many of each are taken. */
    int integers, floats, stackWords;

    static Convention ofTarget() {
        return switch (Build.architecture()) {
            case "x86_64" -> new SystemV();
            case "aarch64" -> new Aapcs();
            default -> new RiscV();
        };
    }

    abstract Place argument(Target_Layout layout, boolean isVariadic);

    /** Comes first, since the address of a result in memory may take a register. */
    abstract Place result(Target_Layout layout);

    /** None, for a value that is too large for registers. */
    static List<Leaf> leavesOf(Target_Layout layout) {
        List<Leaf> leaves = new ArrayList<>();
        if (layout.byteSize <= LARGEST_IN_REGISTERS) {
            addLeaves(leaves, layout, 0, false);
        }
        return leaves;
    }

    private static void addLeaves(List<Leaf> leaves, Target_Layout layout, long offset, boolean isInUnion) {
        if (layout instanceof Target_Layout.Value value) {
            leaves.add(new Leaf(offset, value.byteSize, Primitives.kindOf(value.carrier), isInUnion));
        } else if (layout instanceof Target_Layout.Sequence sequence) {
            Target_Layout element = (Target_Layout) sequence.elementLayout;
            for (long done = 0; done < sequence.byteSize; done += element.byteSize) {
                addLeaves(leaves, element, offset + done, isInUnion);
            }
        } else if (layout instanceof Target_Layout.Group group) {
            boolean isUnion = group instanceof Target_Layout.Union;
            for (Object member : group.elements) {
                addLeaves(leaves, (Target_Layout) member, offset, isInUnion || isUnion);
                offset += isUnion ? 0 : ((Target_Layout) member).byteSize;
            }
        }
    }

    final int nextInteger() {
        return Frame.INTEGERS + integers++;
    }

    final int nextFloat() {
        return Frame.FLOATS + floats++;
    }

    final int nextOnStack() {
        return Frame.STACK + stackWords++;
    }

    /** The word of a value that starts at the offset. */
    static Place.Piece piece(int word, Target_Layout layout, long offset) {
        return new Place.Piece(word, offset, Math.min(Long.BYTES, layout.byteSize - offset));
    }

    final Place onStack(Target_Layout layout) {
        Place.Piece whole = new Place.Piece(Frame.STACK + stackWords, 0, layout.byteSize);
        stackWords += Frame.wordsFor(layout.byteSize);
        return new Place(layout, List.of(whole));
    }
}
