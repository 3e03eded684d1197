package aotc.reflect;

import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;

@TargetClass(className = "java.io.ObjectInputStream$Logging")
final class Target_ObjectInputStream_Logging {
    @Redirect("java.lang.System.getLogger")
    static System.Logger logger(String name) {
        return new FilterLogger();
    }
}
