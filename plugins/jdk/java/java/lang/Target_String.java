package java.lang;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Memory;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

@TargetClass(String.class)
final class Target_String {
    @Alias private byte[] value;
    @Alias private byte coder;
    @Alias private int hash;

    @Native
    String intern() {
        return InternTable.intern((String) (Object) this);
    }

    /** Only the test for a known hash is worth inlining. */
    @Substitute
    @TargetElement(name = "hashCode")
    @Effects({Effect.HIDDEN, Effect.ALWAYS_INLINE})
    public int knownHash() {
        int known = hash;
        return known != 0 ? known : computeHash();
    }

    @Original("hashCode")
    private native int computeHash();

    /** One test of the index serves both coders, so that a loop can make it ahead. */
    @Substitute
    @Effects(Effect.HIDDEN)
    public char charAt(int index) {
        byte[] text = value;
        int shift = coder;
        if (index < 0 || index >= text.length >> shift) {
            refuseIndex(this, index);
        }
        return shift == 0
                ? (char) (Memory.getByte(text, Memory.arrayBase() + index) & 0xff)
                : StringUTF16.getChar(text, index);
    }

    @Original("charAt")
    private native char plainCharAt(int index);

    @Effects({Effect.HIDDEN, Effect.COLD, Effect.NO_RETURN})
    private static void refuseIndex(Target_String string, int index) {
        string.plainCharAt(index);
        throw new InternalError();
    }
}
