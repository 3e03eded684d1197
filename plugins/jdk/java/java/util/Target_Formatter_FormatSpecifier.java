package java.util;

import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

/** Makes the conversion of dates a part that an image may leave out. */
@TargetClass(className = "java.util.Formatter$FormatSpecifier")
final class Target_Formatter_FormatSpecifier {
    @Redirect("java.util.Formatter$FormatSpecifier.printDateTime")
    static void printDate(Target_Formatter_FormatSpecifier specifier, Object value, Locale locale) {
        DateConversions.get().print(specifier, value, locale);
    }

    @Alias
    native void printDateTime(Object value, Locale locale);
}
