package sun.util.resources;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.ResourceBundle;

/** Takes the bundles of locale data from their packed form. */
@TargetClass(Bundles.class)
final class Target_Bundles {
    @Substitute
    @TargetElement(name = "<clinit>")
    private static void initialize() {}

    @Substitute
    public static ResourceBundle of(String baseName, Locale locale, Bundles.Strategy strategy) {
        ResourceBundle bundle =
                LocaleBundles.chain(baseName, strategy.getCandidateLocales(baseName, locale));
        if (bundle == null) {
            throw new MissingResourceException(
                    "Can't find bundle for base name " + baseName + ", locale " + locale,
                    baseName + "_" + locale,
                    "");
        }
        return bundle;
    }
}
