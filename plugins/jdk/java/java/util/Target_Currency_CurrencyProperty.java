package java.util;

import aotc.jdk.Unsupported;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Only a file of overrides is ever logged about. */
@TargetClass(className = "java.util.Currency$CurrencyProperty")
final class Target_Currency_CurrencyProperty {
    @Substitute
    private static void info(String message, Throwable cause) {
        throw Unsupported.error("the property java.util.currency.data");
    }
}
