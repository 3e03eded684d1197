package sun.security.x509;

import aotc.jdk.Maker;
import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;
import java.lang.reflect.InvocationTargetException;

/** Parses extensions without reflection. */
@TargetClass(CertificateExtensions.class)
final class Target_CertificateExtensions {
    @Redirect("java.lang.Class.getConstructor")
    static Object find(Class<?> type, Class<?>[] parameters) {
        return Maker.of(type.getName(), parameters.length);
    }

    @Redirect("java.lang.reflect.Constructor.newInstance")
    static Object make(Object maker, Object[] arguments) throws InvocationTargetException {
        return ((Maker) maker).construct(arguments);
    }
}
