package jdk.internal.loader;

import aotc.jdk.Redirect;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;
import java.util.Properties;

/** On java the application's loader initialises this class before main runs. */
@TargetClass(URLClassPath.class)
final class Target_URLClassPath {
    @Redirect(
            value = "sun.security.action.GetPropertyAction.privilegedGetProperties",
            in = "<clinit>")
    @Before(25)
    static Properties propertiesAtStart() {
        return SystemProperties.initial(
                "java.version",
                "sun.misc.URLClassPath.debug",
                "sun.misc.URLClassPath.disableJarChecking",
                "jdk.net.URLClassPath.disableRestrictedPermissions",
                "jdk.net.URLClassPath.disableClassPathURLCheck",
                "jdk.net.URLClassPath.showIgnoredClassPathEntries");
    }

    @Since(25)
    @Redirect(value = "java.lang.System.getProperties", in = "<clinit>")
    static Properties plainPropertiesAtStart() {
        return propertiesAtStart();
    }
}
