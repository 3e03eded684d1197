package sun.util.locale.provider;

import aotc.jdk.Build;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Lists the locales of the legacy data without the service loader. */
@TargetClass(JRELocaleProviderAdapter.class)
final class Target_JRELocaleProviderAdapter {
    @Substitute
    private static String createSupportedLocaleString(String category) {
        String base = BaseLocaleDataMetaInfo.getSupportedLocaleString(category);
        if (!Build.hasModule("jdk.localedata")) {
            return base;
        }
        String others = new Target_NonBaseLocaleDataMetaInfo().availableLanguageTags(category);
        return base + " " + others;
    }
}
