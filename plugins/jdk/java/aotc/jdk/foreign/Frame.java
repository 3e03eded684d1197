package aotc.jdk.foreign;

import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;

/** The words of a ForeignFrame, which targets/foreign.h defines. */
final class Frame {
    static final int INTEGERS = 0;
    static final int FLOATS = 8;
    static final int RESULT_ADDRESS = 16;
    static final int STACK_COUNT = 17;
    static final int STACK = 20;

    private Frame() {}

    static int wordsFor(long size) {
        return (int) ((size + Long.BYTES - 1) / Long.BYTES);
    }

    /** The object stays there for as long as the caller refers to it. */
    @CFunction("aotc_foreign_address_of")
    @Effects(Effect.LEAF)
    static native long addressOf(Object object);
}
