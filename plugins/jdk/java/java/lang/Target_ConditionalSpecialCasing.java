package java.lang;

import aotc.jdk.Embedded;
import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;
import java.text.BreakIterator;
import java.util.Locale;
import sun.text.RuleBasedBreakIterator;

/** Finds the end of a word, for the final sigma, without the locale providers. */
@TargetClass(ConditionalSpecialCasing.class)
final class Target_ConditionalSpecialCasing {
    @Redirect("java.text.BreakIterator.getWordInstance")
    static BreakIterator words(Locale locale) {
        return new RuleBasedBreakIterator(
                "WordBreakIteratorData",
                Embedded.find("sun/text/resources/WordBreakIteratorData"));
    }
}
