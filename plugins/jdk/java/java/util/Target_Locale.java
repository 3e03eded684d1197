package java.util;

import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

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
}
