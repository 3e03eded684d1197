package sun.util.locale;

import aotc.jdk.Cache;
import aotc.jdk.Redirect;
import aotc.jdk.Stable;
import aotc.substitute.Alias;
import aotc.substitute.TargetClass;
import java.util.Properties;

/** Reads the property for old language codes when it matters, and not in the initialiser. */
@TargetClass(BaseLocale.class)
final class Target_BaseLocale {
    @Redirect(value = "sun.security.action.GetPropertyAction.privilegedGetProperties")
    static final Properties NO_PROPERTIES = null;

    @Redirect(value = "java.util.Properties.getProperty")
    static final String NOT_SET = "";

    @Alias @Stable static BaseLocale[] constantBaseLocales;

    @Alias @Cache private volatile int hash;

    @Redirect("sun.util.locale.BaseLocale.OLD_ISO_CODES")
    static boolean usesOldCodes() {
        return Boolean.parseBoolean(SystemProperties.initial("java.locale.useOldISOCodes"));
    }
}
