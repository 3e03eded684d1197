package java.lang;

import aotc.jdk.Embedded;
import aotc.jdk.Packed;
import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;
import java.text.BreakIterator;
import java.util.Locale;
import sun.text.RuleBasedBreakIterator;

/** Finds the end of a word, for the final sigma, without the locale providers. */
@TargetClass(ConditionalSpecialCasing.class)
final class Target_ConditionalSpecialCasing {
    private static final String RULES = "WordBreakIteratorData";

    private static volatile byte[] rules;

    @Redirect("java.text.BreakIterator.getWordInstance")
    static BreakIterator words(Locale locale) {
        if (rules == null) {
            rules = Packed.expand(Embedded.find("sun/text/resources/" + RULES), 0);
        }
        return new RuleBasedBreakIterator(RULES, rules);
    }
}
