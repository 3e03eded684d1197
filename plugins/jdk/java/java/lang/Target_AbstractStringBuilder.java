package java.lang;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.Alias;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Appends Latin-1 text to a builder that has room, in few steps. The originals do the rest. */
@TargetClass(AbstractStringBuilder.class)
final class Target_AbstractStringBuilder {
    @Alias byte[] value;
    @Alias byte coder;
    @Alias int count;

    @Substitute
    @Effects(Effect.HIDDEN)
    public Target_AbstractStringBuilder append(char next) {
        byte[] text = value;
        int end = count;
        if ((coder | next >> Byte.SIZE) != 0 || end < 0 || end >= text.length) {
            return plainAppend(next);
        }
        text[end] = (byte) next;
        count = end + 1;
        return this;
    }

    @Original("append")
    @Effects(Effect.NEVER_INLINE)
    private native Target_AbstractStringBuilder plainAppend(char next);

    @Substitute
    @Effects(Effect.HIDDEN)
    public Target_AbstractStringBuilder append(String next) {
        if (next == null || (coder | next.coder()) != 0) {
            return plainAppend(next);
        }
        byte[] text = value;
        byte[] added = next.value();
        int end = count;
        if (added.length > text.length - end) {
            return plainAppend(next);
        }
        System.arraycopy(added, 0, text, end, added.length);
        count = end + added.length;
        return this;
    }

    @Original("append")
    @Effects(Effect.NEVER_INLINE)
    private native Target_AbstractStringBuilder plainAppend(String next);
}
