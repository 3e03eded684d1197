package sun.security.util;

import aotc.jdk.Maker;
import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;

/** Makes the two formats of key stores without reflection. */
@TargetClass(KeyStoreDelegator.class)
final class Target_KeyStoreDelegator {
    @Redirect("java.lang.Class.newInstance")
    static Object make(Class<?> format) {
        return Maker.of(format.getName(), 0).make();
    }
}
