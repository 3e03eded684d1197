package aotc.interpret;

import aotc.jdk.CFunction;
import aotc.jdk.CStrings;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Memory;
import java.util.List;

/** What the build has made of one class: its row in the table of runtime/member_table.h. */
final class Listing {
    // The flags of a member.
    static final int IS_PLACED = 1;
    static final int IS_HIDDEN = 2;
    static final int IS_SYNCHRONIZED = 4;
    static final int LACKS_BYTECODE = 8;
    static final int IS_VARIANT = 16;

    // The kinds of change.
    private static final int ADDED = 0;
    private static final int ALIAS = 1;
    private static final int BODY = 2;
    private static final int GETTER = 3;

    // The words of a row.
    private static final int ALIAS_NAME = 1;
    private static final int TYPE = 2;
    private static final int INSTANCE_SIZE = 3;
    private static final int FIRST_MEMBER = 4;
    private static final int FIRST_CHANGE = 5;
    private static final int HAS_FILE = 6;
    private static final int ROW_LENGTH = 7;

    /** A member of a built-in class, which is loaded only when the member is needed. */
    record Pointer(int ownerName, int number) {
        LinkedMember follow() {
            return LinkedClass.of(Dictionary.find(text(ownerName))).members[number];
        }
    }

    private final long row;

    private Listing(long row) {
        this.row = row;
    }

    /** Null if the class is not in the image, and is as its file says. */
    static Listing of(String name) {
        long row = find(CStrings.encodeName(name));
        return row == 0 ? null : new Listing(row);
    }

    private static int word(long address, int index) {
        return Memory.getInt(null, address + index * Integer.BYTES);
    }

    private static String text(int offset) {
        return CStrings.readName(textAt(offset));
    }

    /** Null unless it was compiled. */
    Class<?> mirror() {
        return word(row, TYPE) == 0 ? null : Classes.ofTypeId(word(row, TYPE));
    }

    /** The class that code means when it names this one, or null. */
    String alias() {
        return text(word(row, ALIAS_NAME));
    }

    int instanceSize() {
        return word(row, INSTANCE_SIZE);
    }

    boolean hasFile() {
        return word(row, HAS_FILE) != 0;
    }

    /** Adds to the members of the class's file, and tells each what has become of it. */
    void apply(LinkedClass owner, List<LinkedMember> members) {
        for (int i = word(row, FIRST_CHANGE); i < word(row, ROW_LENGTH + FIRST_CHANGE); i++) {
            applyChange(owner, members, changeAt(i));
        }
        for (int i = word(row, FIRST_MEMBER); i < word(row, ROW_LENGTH + FIRST_MEMBER); i++) {
            int head = word(memberAt(i), 0);
            members.get(head & 0xffffff).place(head >>> 24, word(memberAt(i), 1));
        }
    }

    private static void applyChange(LinkedClass owner, List<LinkedMember> members, long change) {
        int number = word(change, 0);
        int kind = word(change, 1);
        if (kind == ADDED) {
            var added = new ClassFile.Declaration(word(change, 2), textAt(word(change, 3)), text(word(change, 4)), 0, 0, 0);
            members.add(LinkedMember.of(owner, number, added));
            return;
        }
        Pointer other = new Pointer(word(change, 3), word(change, 4));
        LinkedMember member = members.get(number);
        switch (kind) {
            case ALIAS -> member.alias = other;
            case BODY -> ((LinkedMethod) member).donor = other;
            case GETTER -> ((LinkedField) member).getter = other;
            default -> ((LinkedMethod) member).divert(word(change, 2), other);
        }
    }

    @CFunction("aotc_late_find_listed")
    @Effects(Effect.LEAF)
    private static native long find(byte[] name);

    @CFunction("aotc_late_listed_member")
    @Effects(Effect.LEAF)
    private static native long memberAt(int index);

    @CFunction("aotc_late_listed_change")
    @Effects(Effect.LEAF)
    private static native long changeAt(int index);

    @CFunction("aotc_late_listed_text")
    @Effects(Effect.LEAF)
    private static native long textAt(int offset);

    @CFunction("aotc_late_listed_static")
    @Effects(Effect.LEAF)
    static native long staticAt(int place, boolean isReference);

    @CFunction("aotc_late_listed_code")
    @Effects(Effect.LEAF)
    static native long codeAt(int place);
}
