package java.util;

import aotc.jdk.Unsupported;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.regex.Pattern;

/** Drops the overriding of currencies from a file, which needs dates and logging. */
@TargetClass(Currency.class)
final class Target_Currency {
    @Substitute
    private static List<?> getValidCurrencyData(Properties overrides, Pattern syntax) {
        throw Unsupported.error("the property java.util.currency.data");
    }
}
