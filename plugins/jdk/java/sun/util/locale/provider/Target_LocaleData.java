package sun.util.locale.provider;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;
import sun.util.resources.LocaleData;

/** Opens the kind of data that a source of bundles gives. */
@TargetClass(LocaleData.class)
final class Target_LocaleData {
    @Alias LocaleProviderAdapter.Type type;
}
