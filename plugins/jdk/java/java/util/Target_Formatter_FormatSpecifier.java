package java.util;

import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;

/** Makes the conversion of dates a part that an image may leave out. */
@TargetClass(className = "java.util.Formatter$FormatSpecifier")
final class Target_Formatter_FormatSpecifier {
    @Before(21)
    @Redirect("java.util.Formatter$FormatSpecifier.printDateTime")
    static void printDate(Target_Formatter_FormatSpecifier specifier, Object value, Locale locale) {
        DateConversions.get().print(specifier, null, value, locale);
    }

    @Since(21)
    @Redirect("java.util.Formatter$FormatSpecifier.printDateTime")
    static void printDate(
            Target_Formatter_FormatSpecifier specifier, Formatter out, Object value, Locale locale) {
        DateConversions.get().print(specifier, out, value, locale);
    }

    @Before(21)
    @Alias
    native void printDateTime(Object value, Locale locale);

    @Since(21)
    @Alias
    native void printDateTime(Formatter out, Object value, Locale locale);
}
