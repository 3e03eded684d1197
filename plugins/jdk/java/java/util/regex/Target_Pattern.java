package java.util.regex;

import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

/** Makes canonical equivalence a part that an image may leave out. */
@TargetClass(Pattern.class)
final class Target_Pattern {
    @Redirect("java.util.regex.Pattern.normalize")
    static String expand(String pattern) {
        return CanonicalEquivalence.get().expandPattern(pattern);
    }

    @Alias
    static native String normalize(String pattern);
}
