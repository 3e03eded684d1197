package aotc.jdk.foreign;

import java.util.ArrayList;
import java.util.List;

/** The RISC-V calling convention LP64D, sections 2.1 and 2.2 of its psABI. */
final class RiscV extends Convention {
    private static final int INTEGER_REGISTERS = 8;

    /** It must be one float, two, or one and an integer. An address counts as no integer. */
    private boolean fitsFloatRegisters(List<Leaf> leaves) {
        int wanted = 0;
        for (Leaf leaf : leaves) {
            if (leaf.isInUnion() || leaf.kind() == 'L') {
                return false;
            }
            wanted += leaf.isFloat() ? 1 : 0;
        }
        return wanted > 0
                && leaves.size() <= 2
                && floats + wanted <= FLOAT_REGISTERS
                && integers + leaves.size() - wanted <= INTEGER_REGISTERS;
    }

    private int nextWord() {
        return integers < INTEGER_REGISTERS ? nextInteger() : nextOnStack();
    }

    @Override
    Place argument(Target_Layout layout, boolean isVariadic) {
        if (layout.byteSize > TWO_WORDS) {
            return new Place(layout, nextWord());
        }
        List<Leaf> leaves = leavesOf(layout);
        List<Place.Piece> pieces = new ArrayList<>();
        if (!isVariadic && fitsFloatRegisters(leaves)) {
            for (Leaf leaf : leaves) {
                int word = leaf.isFloat() ? nextFloat() : nextInteger();
                pieces.add(new Place.Piece(word, leaf.offset(), leaf.size()));
            }
        } else {
            for (long offset = 0; offset < layout.byteSize; offset += Long.BYTES) {
                pieces.add(piece(nextWord(), layout, offset));
            }
        }
        return new Place(layout, pieces);
    }

    @Override
    Place result(Target_Layout layout) {
        return (layout.byteSize > TWO_WORDS ? this : new RiscV()).argument(layout, false);
    }
}
