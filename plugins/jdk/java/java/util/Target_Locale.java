package java.util;

import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import sun.util.locale.LocaleExtensions;

/** Finds the default locale on first use, so that the constant ones are made at build time. */
@TargetClass(Locale.class)
final class Target_Locale {
    @Redirect(value = "java.util.Locale.initDefault", in = "<clinit>")
    static final Locale NOT_YET_KNOWN = null;

    @Alias private static volatile Locale defaultLocale;

    @Substitute
    public static Locale getDefault() {
        Locale known = defaultLocale;
        return known != null ? known : findDefault();
    }

    @Redirect(value = "java.util.Locale.defaultLocale", in = "initDefault")
    static Locale findDefault() {
        synchronized (Locale.class) {
            if (defaultLocale == null) {
                defaultLocale = initDefault();
            }
            return defaultLocale;
        }
    }

    /** On java the locale is settled before main runs, and those of the categories are not. */
    @Redirect(
            value = "sun.security.action.GetPropertyAction.privilegedGetProperties",
            in = "initDefault()")
    @Before(21)
    static Properties propertiesAtStart() {
        return SystemProperties.initial(
                "user.language",
                "user.region",
                "user.script",
                "user.country",
                "user.variant",
                "user.extensions");
    }

    @Alias
    private static native Locale initDefault();

    /** From JDK 21 on, the locales of the categories are settled before main too. */
    @Since(21)
    @Substitute
    @TargetElement(name = "initDefault")
    private static Locale ofProcess() {
        return atStart("", null);
    }

    @Since(21)
    @Substitute
    private static Locale initDefault(Locale.Category category) {
        String suffix = category == Locale.Category.DISPLAY ? ".display" : ".format";
        return atStart(suffix, getDefault().getLocaleExtensions());
    }

    /** A region is a country with perhaps a variant, and stands for those and the script. */
    private static Locale atStart(String suffix, LocaleExtensions otherwise) {
        String region = property("user.region", "");
        int end = region.indexOf('_');
        String script = region.isEmpty() ? property("user.script", "") : "";
        String country = end < 0 ? region : region.substring(0, end);
        String variant = end < 0 ? "" : region.substring(end + 1);
        if (region.isEmpty()) {
            country = property("user.country", "");
            variant = property("user.variant", "");
        }
        String extensions = property("user.extensions" + suffix, property("user.extensions", ""));
        return Locale.getInstance(
                property("user.language" + suffix, property("user.language", "en")),
                property("user.script" + suffix, script),
                property("user.country" + suffix, country),
                property("user.variant" + suffix, variant),
                getDefaultExtensions(extensions).orElse(otherwise));
    }

    private static String property(String key, String otherwise) {
        String value = SystemProperties.initial(key);
        return value != null ? value : otherwise;
    }

    @Alias
    private static native Optional<LocaleExtensions> getDefaultExtensions(String text);
}
