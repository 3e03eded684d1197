package java.util;

import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Maker;
import aotc.jdk.Unsupported;

/** The formatter's %t, which needs calendars and time zones: see plugins/jdk/optional/parts.c. */
abstract class DateConversions {
    private static DateConversions included;

    @Effects(Effect.NEVER_INLINE)
    private static void need() {}

    static DateConversions get() {
        if (included == null && (included = Maker.lateWorker(DateConversions.class)) == null) {
            throw Unsupported.error("%t in a format that is only passed through reflection");
        }
        return included;
    }

    abstract void print(Target_Formatter_FormatSpecifier specifier, Formatter out, Object value, Locale locale);

    private static final class Included extends DateConversions {
        @Override
        void print(Target_Formatter_FormatSpecifier specifier, Formatter out, Object value, Locale locale) {
            if (Build.release() < 21) {
                specifier.printDateTime(value, locale);
            } else {
                specifier.printDateTime(out, value, locale);
            }
        }
    }
}
