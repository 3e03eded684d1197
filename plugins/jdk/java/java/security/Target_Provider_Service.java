package java.security;

import aotc.jdk.Maker;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

/** Makes the JDK's own algorithms without reflection. */
@TargetClass(Provider.Service.class)
final class Target_Provider_Service {
    @Alias private String className;

    @Redirect("java.security.Provider$Service.newInstanceUtil")
    static Object make(Target_Provider_Service service, Class<?> parameterType, Object parameter)
            throws Exception {
        Maker maker = parameterType == null ? null : Maker.find(service.className, 1);
        if (maker != null) {
            return maker.construct(new Object[] {parameter});
        }
        maker = parameter == null ? Maker.find(service.className, 0) : null;
        return maker != null
                ? maker.construct()
                : service.newInstanceUtil(parameterType, parameter);
    }

    @Alias
    private native Object newInstanceUtil(Class<?> parameterType, Object parameter)
            throws Exception;
}
