package java.util.regex;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;

@TargetClass(className = "java.util.regex.Pattern$CharPropertyGreedy")
final class Target_Pattern_CharPropertyGreedy {
    @Redirect("java.util.regex.Pattern$CharPredicate.is")
    @Effects({Effect.HIDDEN, Effect.ALWAYS_INLINE})
    static boolean is(Pattern.CharPredicate members, int character) {
        return RememberedClass.has(members, character);
    }
}
