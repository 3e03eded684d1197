package aotc.reflect;

import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;
import java.io.ObjectInputFilter;

@TargetClass(ObjectInputFilter.Config.class)
final class Target_ObjectInputFilter_Config {
    @Redirect("java.lang.System.getLogger")
    static System.Logger logger(String name) {
        return new FilterLogger();
    }

    @Redirect("java.security.Security.getProperty")
    static String securityProperty(String key) {
        SecurityProperties properties = Tables.securityProperties;
        return properties == null ? null : properties.get(key);
    }
}
