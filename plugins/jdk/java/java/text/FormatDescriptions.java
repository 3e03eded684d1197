package java.text;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Maker;
import aotc.jdk.Unsupported;
import java.util.Locale;

/**
 * From JDK 25 on, a format's toString names its locale, which needs the names of all. The formats
 * inside String.format are never shown: see plugins/jdk/optional/parts.c.
 */
abstract class FormatDescriptions {
    private static FormatDescriptions included;

    @Effects(Effect.NEVER_INLINE)
    private static void need() {}

    static String displayName(Locale locale) {
        if (included == null && (included = Maker.lateWorker(FormatDescriptions.class)) == null) {
            throw Unsupported.error("toString of a format that is only made through reflection");
        }
        return included.nameOf(locale);
    }

    abstract String nameOf(Locale locale);

    private static final class Included extends FormatDescriptions {
        @Override
        String nameOf(Locale locale) {
            return locale.getDisplayName();
        }
    }
}
