package sun.util.cldr;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

/** Names jdk.localedata's list of CLDR's locales. */
@TargetClass(className = "sun.util.resources.cldr.provider.CLDRLocaleDataMetaInfo")
final class Target_CLDRLocaleDataMetaInfo {
    @Alias
    Target_CLDRLocaleDataMetaInfo() {}
}
