package sun.util.resources;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import jdk.internal.access.SharedSecrets;

/** Makes the bundles of locale data, each on first use. */
public final class LocaleBundles {
    /** By base name. */
    private static final Map<String, BundleFamily> FAMILIES = new HashMap<>();

    /** By base name and locales. */
    private static final Map<String, ResourceBundle> CHAINS = new HashMap<>();

    private LocaleBundles() {}

    /** The part of a package's FormatData that plain numbers need. */
    public static ResourceBundle numberData(String packageName, Locale locale) {
        return inLocale(packageName + ".NumberData", locale);
    }

    private static ResourceBundle inLocale(String baseName, Locale locale) {
        var strategy = (Bundles.Strategy) Target_LocaleData_LocaleDataStrategy.INSTANCE;
        String ownName = baseName.replace(".NumberData", ".FormatData");
        return chain(baseName, strategy.getCandidateLocales(ownName, locale));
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
        BundleFamily.Contents contents = find(baseName, locale);
        if (contents == null) {
            return parent;
        }
        ResourceBundle bundle = contents.toBundle();
        var access = SharedSecrets.getJavaUtilResourceBundleAccess();
        access.setParent(
                bundle, contents.parent() == null ? parent : inLocale(baseName, contents.parent()));
        access.setLocale(bundle, locale);
        access.setName(bundle, baseName);
        return bundle;
    }

    private static BundleFamily.Contents find(String baseName, Locale locale) {
        BundleFamily family = FAMILIES.get(baseName);
        if (family == null) {
            family = new BundleFamily(baseName);
            FAMILIES.put(baseName, family);
        }
        String suffix =
                ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_DEFAULT)
                        .toBundleName("", locale);
        BundleFamily.Contents contents = family.find(suffix, locale);
        String other = otherCode(locale.getLanguage());
        return contents != null || other == null
                ? contents
                : family.find("_" + other + suffix.substring(1 + other.length()), locale);
    }

    /** ISO 639 has changed three codes, and a bundle may go by either. */
    private static String otherCode(String language) {
        return switch (language) {
            case "he" -> "iw";
            case "iw" -> "he";
            case "id" -> "in";
            case "in" -> "id";
            case "yi" -> "ji";
            case "ji" -> "yi";
            default -> null;
        };
    }
}
