package java.text;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Keeps streams out of an image that only formats numbers. */
@TargetClass(DecimalFormatSymbols.class)
final class Target_DecimalFormatSymbols {
    @Substitute
    private char findNonFormatChar(String text, char otherwise) {
        for (char next : text.toCharArray()) {
            if (Character.getType(next) != Character.FORMAT) {
                return next;
            }
        }
        return otherwise;
    }
}
