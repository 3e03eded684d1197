package aotc.jdk.foreign;

import java.util.ArrayList;
import java.util.List;

/** The System V ABI for x86_64, section 3.2.3. */
final class SystemV extends Convention {
    private static final int INTEGER_REGISTERS = 6;

    /** Each word goes by what is in it, but only if there are registers for all. */
    @Override
    Place argument(Target_Layout layout, boolean isVariadic) {
        if (layout.byteSize > TWO_WORDS) {
            return onStack(layout);
        }
        boolean[] isInteger = new boolean[Frame.wordsFor(layout.byteSize)];
        for (Leaf leaf : leavesOf(layout)) {
            isInteger[(int) leaf.offset() / Long.BYTES] |= !leaf.isFloat();
        }
        int wanted = 0;
        for (boolean each : isInteger) {
            wanted += each ? 1 : 0;
        }
        if (integers + wanted > INTEGER_REGISTERS || floats + isInteger.length - wanted > FLOAT_REGISTERS) {
            return onStack(layout);
        }
        List<Place.Piece> pieces = new ArrayList<>();
        for (int i = 0; i < isInteger.length; i++) {
            pieces.add(piece(isInteger[i] ? nextInteger() : nextFloat(), layout, i * Long.BYTES));
        }
        return new Place(layout, pieces);
    }

    @Override
    Place result(Target_Layout layout) {
        return layout.byteSize > TWO_WORDS
                ? new Place(layout, nextInteger())
                : new SystemV().argument(layout, false);
    }
}
