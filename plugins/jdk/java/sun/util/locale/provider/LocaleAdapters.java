package sun.util.locale.provider;

import aotc.jdk.ClassPath;
import aotc.jdk.Unsupported;
import java.util.spi.LocaleServiceProvider;
import sun.util.cldr.CLDRLocaleProviderAdapter;
import sun.util.locale.provider.LocaleProviderAdapter.Type;

/** The one adapter of each kind of locale data. */
final class LocaleAdapters {
    private static final LocaleProviderAdapter CLDR = new CLDRLocaleProviderAdapter();
    private static final LocaleProviderAdapter JRE = new JRELocaleProviderAdapter();
    private static final LocaleProviderAdapter FALLBACK = new FallbackLocaleProviderAdapter();
    private static final LocaleProviderAdapter HOST = new Empty(Type.HOST);
    private static final LocaleProviderAdapter SPI = new Empty(Type.SPI);

    private LocaleAdapters() {}

    static LocaleProviderAdapter of(Type type) {
        return switch (type) {
            case CLDR -> CLDR;
            case JRE -> JRE;
            case FALLBACK -> FALLBACK;
            case HOST -> HOST;
            case SPI -> {
                if (ClassPath.provides("java.text.spi.") || ClassPath.provides("java.util.spi.")) {
                    throw Unsupported.error("the class path's providers of locale services");
                }
                yield SPI;
            }
        };
    }

    /** Linux has no providers of its own, and most class paths have none either. */
    private static final class Empty extends AuxLocaleProviderAdapter {
        private final Type type;

        Empty(Type type) {
            this.type = type;
        }

        @Override
        public Type getAdapterType() {
            return type;
        }

        @Override
        protected <P extends LocaleServiceProvider> P findInstalledProvider(Class<P> service) {
            return null;
        }
    }
}
