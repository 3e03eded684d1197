package java.text;

import aotc.jdk.Redirect;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;
import java.util.Locale;

@TargetClass(DecimalFormat.class)
@Since(25)
final class Target_DecimalFormat {
    @Redirect("java.util.Locale.getDisplayName")
    static String displayName(Locale locale) {
        return FormatDescriptions.displayName(locale);
    }
}
