package java.text;

import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;
import java.text.spi.NumberFormatProvider;
import java.util.Locale;
import sun.util.locale.provider.LocaleProviderAdapter;

/** Gives compact formats, which need streams, a path that the other formats do not share. */
@TargetClass(NumberFormat.class)
final class Target_NumberFormat {
    @Redirect(
            value = "java.text.spi.NumberFormatProvider.getCompactNumberInstance",
            in = "getInstance")
    static final NumberFormat NEVER_ASKED_FOR = null;

    @Redirect(value = "java.text.NumberFormat.getInstance", in = "getCompactNumberInstance")
    static NumberFormat compact(Locale locale, NumberFormat.Style style, int unusedChoice) {
        return LocaleProviderAdapter.getAdapter(NumberFormatProvider.class, locale)
                .getNumberFormatProvider()
                .getCompactNumberInstance(locale, style);
    }
}
