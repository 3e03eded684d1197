package sun.util.locale.provider;

import aotc.jdk.Unsupported;
import sun.util.cldr.CLDRLocaleProviderAdapter;
import sun.util.locale.provider.LocaleProviderAdapter.Type;

/** The one adapter of each kind of locale data. */
final class LocaleAdapters {
    private static final LocaleProviderAdapter CLDR = new CLDRLocaleProviderAdapter();
    private static final LocaleProviderAdapter JRE = new JRELocaleProviderAdapter();
    private static final LocaleProviderAdapter FALLBACK = new FallbackLocaleProviderAdapter();

    private LocaleAdapters() {}

    static LocaleProviderAdapter of(Type type) {
        return switch (type) {
            case CLDR -> CLDR;
            case JRE -> JRE;
            case FALLBACK -> FALLBACK;
            case SPI, HOST -> throw Unsupported.error("the " + type + " locale provider");
        };
    }
}
