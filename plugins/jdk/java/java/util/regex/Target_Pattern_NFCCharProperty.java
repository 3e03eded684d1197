package java.util.regex;

import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;
import java.text.Normalizer;

/** Normalises text only in an image that has canonical equivalence. */
@TargetClass(className = "java.util.regex.Pattern$NFCCharProperty")
final class Target_Pattern_NFCCharProperty {
    @Redirect("java.text.Normalizer.normalize")
    static String normalize(CharSequence text, Normalizer.Form form) {
        return CanonicalEquivalence.get().normalize(text, form);
    }
}
