package java.util.regex;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Makes canonical equivalence a part that an image may leave out, and speeds up classes. */
@TargetClass(Pattern.class)
final class Target_Pattern {
    @Redirect("java.util.regex.Pattern.normalize")
    static String expand(String pattern) {
        return CanonicalEquivalence.get().expandPattern(pattern);
    }

    @Alias
    static native String normalize(String pattern);

    @Substitute
    @Effects(Effect.HIDDEN)
    private Pattern.CharProperty newCharProperty(Pattern.CharPredicate members) {
        return nodeFor(members == null ? null : RememberedClass.of(members));
    }

    @Original("newCharProperty")
    private native Pattern.CharProperty nodeFor(Pattern.CharPredicate members);
}
