package aotc.jdk.foreign;

import java.util.ArrayList;
import java.util.List;

/** The procedure call standard for AArch64, section 6.8. */
final class Aapcs extends Convention {
    private static final int INTEGER_REGISTERS = 8;
    private static final int MOST_MEMBERS = 4;

    /** The size of each member of a float or of a homogeneous aggregate of them, or else 0. */
    private static long memberSize(Target_Layout layout) {
        List<Leaf> leaves = leavesOf(layout);
        for (Leaf leaf : leaves) {
            if (!leaf.isFloat() || leaf.kind() != leaves.get(0).kind()) {
                return 0;
            }
        }
        long size = leaves.isEmpty() ? 0 : leaves.get(0).size();
        return layout.byteSize <= MOST_MEMBERS * size ? size : 0;
    }

    /** Once a value has found too few registers of its class, no later one gets any. */
    @Override
    Place argument(Target_Layout layout, boolean isVariadic) {
        long member = memberSize(layout);
        if (member == 0 && layout.byteSize > TWO_WORDS) {
            return new Place(layout, integers < INTEGER_REGISTERS ? nextInteger() : nextOnStack());
        } else if (member > 0 && floats + layout.byteSize / member > FLOAT_REGISTERS) {
            floats = FLOAT_REGISTERS;
            return onStack(layout);
        } else if (member == 0 && integers + Frame.wordsFor(layout.byteSize) > INTEGER_REGISTERS) {
            integers = INTEGER_REGISTERS;
            return onStack(layout);
        }
        List<Place.Piece> pieces = new ArrayList<>();
        for (long offset = 0; offset < layout.byteSize; offset += member > 0 ? member : Long.BYTES) {
            pieces.add(
                    member > 0
                            ? new Place.Piece(nextFloat(), offset, member)
                            : piece(nextInteger(), layout, offset));
        }
        return new Place(layout, pieces);
    }

    @Override
    Place result(Target_Layout layout) {
        return memberSize(layout) == 0 && layout.byteSize > TWO_WORDS
                ? new Place(layout, Frame.RESULT_ADDRESS)
                : new Aapcs().argument(layout, false);
    }
}
