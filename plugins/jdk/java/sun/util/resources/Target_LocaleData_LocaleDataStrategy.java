package sun.util.resources;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

/** Opens the rule for the locales that a lookup tries. */
@TargetClass(className = "sun.util.resources.LocaleData$LocaleDataStrategy")
final class Target_LocaleData_LocaleDataStrategy {
    @Alias static Object INSTANCE;
}
