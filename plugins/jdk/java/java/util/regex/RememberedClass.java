package java.util.regex;

import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;

/**
 * A character class that remembers its answers for Latin-1, once it has been asked often enough.
 * The JDK's own are trees of lambdas. Threads that race can only store the same answers.
 */
class RememberedClass implements Pattern.CharPredicate {
    private static final int QUESTIONS_BEFORE_REMEMBERING = 100;

    private final Pattern.CharPredicate members;

    /** By character: 1 for a member, -1 for another, and 0 while unknown. */
    private byte[] answers;

    private int questions;

    private RememberedClass(Pattern.CharPredicate members) {
        this.members = members;
    }

    /** The pattern chooses its nodes by this interface. */
    private static final class Basic extends RememberedClass implements Pattern.BmpCharPredicate {
        Basic(Pattern.CharPredicate members) {
            super(members);
        }
    }

    static RememberedClass of(Pattern.CharPredicate members) {
        return members instanceof Pattern.BmpCharPredicate
                ? new Basic(members)
                : new RememberedClass(members);
    }

    /** For the pattern's nodes, which then need no dispatch. */
    @Effects({Effect.HIDDEN, Effect.ALWAYS_INLINE})
    static boolean has(Pattern.CharPredicate members, int character) {
        return members instanceof RememberedClass remembered
                ? remembered.is(character)
                : members.is(character);
    }

    @Override
    @Effects({Effect.HIDDEN, Effect.ALWAYS_INLINE})
    public final boolean is(int character) {
        if (Build.isRunning()) {
            return members.is(character);
        }
        byte[] known = answers;
        int answer = known != null && character >>> Byte.SIZE == 0 ? known[character] : 0;
        return answer == 0 ? ask(character) : answer > 0;
    }

    @Effects({Effect.HIDDEN, Effect.NEVER_INLINE})
    private boolean ask(int character) {
        boolean isMember = members.is(character);
        if (character >>> Byte.SIZE == 0) {
            byte[] known = answers;
            if (known != null) {
                known[character] = (byte) (isMember ? 1 : -1);
            } else if (++questions >= QUESTIONS_BEFORE_REMEMBERING) {
                answers = new byte[1 << Byte.SIZE];
            }
        }
        return isMember;
    }
}
