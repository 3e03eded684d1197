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
}
