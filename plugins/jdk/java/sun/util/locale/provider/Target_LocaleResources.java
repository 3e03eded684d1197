package sun.util.locale.provider;

import aotc.jdk.Embedded;
import aotc.jdk.Packed;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.Locale;
import java.util.ResourceBundle;
import sun.util.resources.LocaleBundles;

/** Takes the data of numbers, and the tables of break iterators, from the image. */
@TargetClass(LocaleResources.class)
final class Target_LocaleResources {
    private static final String NUMBER_FORMAT_DATA =
            "sun.util.resources.LocaleData.getNumberFormatData";

    /** The JDK's trace of its own lookups, which would make the class wait for the properties. */
    @Redirect("sun.security.action.GetPropertyAction.privilegedGetProperty")
    @Before(25)
    static final String TRACE = "false";

    @Redirect(value = NUMBER_FORMAT_DATA, in = "getDecimalFormatSymbolsData")
    static ResourceBundle symbols(Target_LocaleData data, Locale locale) {
        return LocaleBundles.numberData(data.type.getTextResourcesPackage(), locale);
    }

    @Redirect(value = NUMBER_FORMAT_DATA, in = "getNumberPatterns")
    static ResourceBundle patterns(Target_LocaleData data, Locale locale) {
        return symbols(data, locale);
    }

    @Substitute
    byte[] getBreakIteratorResources(String key) {
        String file = (String) getBreakIteratorInfo(key);
        byte[] table = Embedded.find("sun/text/resources/" + file);
        if (table == null) {
            table = Embedded.find("sun/text/resources/ext/" + file);
        }
        return Packed.expand(table, 0);
    }

    @Alias
    native Object getBreakIteratorInfo(String key);

    @Since(25)
    @Redirect("java.lang.System.getProperty")
    static final String NO_TRACE = "false";
}
