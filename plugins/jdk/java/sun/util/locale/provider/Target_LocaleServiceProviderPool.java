package sun.util.locale.provider;

import aotc.jdk.Redirect;
import aotc.jdk.Unsupported;
import aotc.substitute.TargetClass;

/** The pool logs only what the JDK's own providers never do, and a locale that is ill-formed. */
@TargetClass(LocaleServiceProviderPool.class)
final class Target_LocaleServiceProviderPool {
    @Redirect("java.lang.System.getLogger")
    static System.Logger refuse(String unused) {
        throw Unsupported.error("a locale with both extensions and ill-formed fields");
    }
}
