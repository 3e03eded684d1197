package sun.net.www;

import aotc.jdk.Maker;
import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;

/** Makes the filters of java.net.http's client without reflection. */
@TargetClass(className = "jdk.internal.net.http.FilterFactory")
final class Target_FilterFactory {
    @Redirect("java.lang.Class.getConstructor")
    static Object find(Class<?> filter, Class<?>[] parameters) {
        return Maker.of(filter.getName(), parameters.length);
    }

    @Redirect("java.lang.reflect.Constructor.newInstance")
    static Object make(Object maker, Object[] arguments) {
        return ((Maker) maker).make(arguments);
    }
}
