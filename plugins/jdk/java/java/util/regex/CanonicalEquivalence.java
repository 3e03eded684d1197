package java.util.regex;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Maker;
import aotc.jdk.Unsupported;
import java.text.Normalizer;

/** What Pattern.CANON_EQ needs of Unicode's normal forms: see plugins/jdk/optional/parts.c. */
abstract class CanonicalEquivalence {
    private static CanonicalEquivalence included;

    @Effects(Effect.NEVER_INLINE)
    private static void need() {}

    static CanonicalEquivalence get() {
        if (included == null && (included = Maker.lateWorker(CanonicalEquivalence.class)) == null) {
            throw Unsupported.error("(?c) in a program that never passes Pattern.CANON_EQ");
        }
        return included;
    }

    abstract String expandPattern(String pattern);

    abstract String normalize(CharSequence text, Normalizer.Form form);

    private static final class Included extends CanonicalEquivalence {
        @Override
        String expandPattern(String pattern) {
            return Target_Pattern.normalize(pattern);
        }

        @Override
        String normalize(CharSequence text, Normalizer.Form form) {
            return Normalizer.normalize(text, form);
        }
    }
}
