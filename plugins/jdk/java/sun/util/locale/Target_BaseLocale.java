package sun.util.locale;

import aotc.jdk.Cache;
import aotc.jdk.Redirect;
import aotc.jdk.Stable;
import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;
import java.util.Properties;

/** Reads the property for old language codes when it matters, and not in the initialiser. */
@TargetClass(BaseLocale.class)
final class Target_BaseLocale {
    @Redirect(value = "sun.security.action.GetPropertyAction.privilegedGetProperties")
    @Before(21)
    static final Properties NO_PROPERTIES = null;

    @Redirect(value = "java.util.Properties.getProperty")
    @Before(21)
    static final String NOT_SET = "";

    @Since(21)
    @Redirect("jdk.internal.util.StaticProperty.javaLocaleUseOldISOCodes")
    static final String NOT_YET_READ = "";

    @Alias @Stable static BaseLocale[] constantBaseLocales;

    @Alias @Cache private volatile int hash;

    @Redirect(value = "sun.util.locale.BaseLocale.OLD_ISO_CODES", in = "convertOldISOCodes")
    static boolean usesOldCodes() {
        return Boolean.parseBoolean(SystemProperties.initial("java.locale.useOldISOCodes"));
    }
}
