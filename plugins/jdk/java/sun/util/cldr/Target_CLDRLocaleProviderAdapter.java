package sun.util.cldr;

import aotc.jdk.Build;
import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import sun.util.locale.provider.JRELocaleProviderAdapter;

/** Lists the locales of CLDR without the service loader. */
@TargetClass(CLDRLocaleProviderAdapter.class)
final class Target_CLDRLocaleProviderAdapter extends JRELocaleProviderAdapter {
    @Alias private Object nonBaseMetaInfo;

    @Substitute
    Target_CLDRLocaleProviderAdapter() {
        nonBaseMetaInfo = Build.hasModule("jdk.localedata") ? new Target_CLDRLocaleDataMetaInfo() : null;
    }
}
