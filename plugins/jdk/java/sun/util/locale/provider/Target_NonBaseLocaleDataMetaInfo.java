package sun.util.locale.provider;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

/** Names jdk.localedata's list of legacy locales. */
@TargetClass(className = "sun.util.resources.provider.NonBaseLocaleDataMetaInfo")
final class Target_NonBaseLocaleDataMetaInfo {
    @Alias
    Target_NonBaseLocaleDataMetaInfo() {}

    @Alias
    native String availableLanguageTags(String category);
}
