package sun.util.resources;

import aotc.jdk.Embedded;
import aotc.jdk.Unsupported;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import jdk.internal.access.SharedSecrets;

/** Makes the bundles of locale data, each on first use. */
public final class LocaleBundles {
    /** By base name and locales. */
    private static final Map<String, ResourceBundle> CHAINS = new HashMap<>();

    private LocaleBundles() {}

    /** The part of a package's FormatData that plain numbers need, which all locales have. */
    public static ResourceBundle numberData(String packageName, Locale locale) {
        var strategy = (Bundles.Strategy) Target_LocaleData_LocaleDataStrategy.INSTANCE;
        List<Locale> locales = strategy.getCandidateLocales(packageName + ".FormatData", locale);
        return chain(packageName + ".NumberData", locales);
    }

    /** The bundle of the first locale that has one, with those of the rest as its parents. */
    static synchronized ResourceBundle chain(String baseName, List<Locale> locales) {
        String key = baseName;
        ResourceBundle bundle = null;
        for (int i = locales.size() - 1; i >= 0; i--) {
            key += "/" + locales.get(i);
            if (!CHAINS.containsKey(key)) {
                CHAINS.put(key, extend(bundle, baseName, locales.get(i)));
            }
            bundle = CHAINS.get(key);
        }
        return bundle;
    }

    private static ResourceBundle extend(ResourceBundle parent, String baseName, Locale locale) {
        String family = baseName.replace('.', '/');
        String suffix =
                ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_DEFAULT)
                        .toBundleName("", locale);
        byte[] packed = Embedded.find(family + suffix);
        if (packed == null) {
            refuseIfLeftOut(family, suffix, locale);
            return parent;
        }
        ResourceBundle bundle = PackedBundle.unpack(packed);
        SharedSecrets.getJavaUtilResourceBundleAccess().setParent(bundle, parent);
        SharedSecrets.getJavaUtilResourceBundleAccess().setLocale(bundle, locale);
        SharedSecrets.getJavaUtilResourceBundleAccess().setName(bundle, baseName);
        return bundle;
    }

    /** A family's index has the suffix of each bundle that the JDK has, between spaces. */
    private static void refuseIfLeftOut(String family, String suffix, Locale locale) {
        byte[] index = Embedded.find(family + ".index");
        if (index == null) {
            throw Unsupported.error("the JDK's bundle " + family);
        }
        if (new String(index, StandardCharsets.ISO_8859_1).contains(" " + suffix + " ")) {
            throw new LinkageError(
                    "the data of the locale "
                            + locale
                            + " is not in this image; build with --plugin=jdk,language="
                            + locale.getLanguage());
        }
    }
}
