package sun.util.locale.provider;

import aotc.jdk.Redirect;
import aotc.jdk.Unsupported;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Makes the adapters of the JDK's own locale data without reflection. */
@TargetClass(LocaleProviderAdapter.class)
final class Target_LocaleProviderAdapter {
    @Redirect("java.lang.System.getLogger")
    static System.Logger refuseProviders(String unused) {
        throw Unsupported.error("an unknown name in java.locale.providers");
    }

    @Substitute
    public static LocaleProviderAdapter forType(LocaleProviderAdapter.Type type) {
        return LocaleAdapters.of(type);
    }
}
