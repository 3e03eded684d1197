package aotc.reflect;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.Iterator;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import jdk.internal.reflect.Reflection;

@TargetClass(ServiceLoader.class)
final class Target_ServiceLoader<S> {
    @Alias private Class<S> service;
    @Alias private ClassLoader loader;

    /** Only the JDK's own code lies in named modules, and it declares what it uses. */
    @Substitute
    private static void checkCaller(Class<?> caller, Class<?> service) {
        if (!Reflection.verifyMemberAccess(caller, service, null, service.getModifiers())) {
            throw new ServiceConfigurationError(
                    service.getName() + ": service type not accessible to " + caller.getModule());
        }
    }

    @Substitute
    private boolean inExplicitModule(Class<?> type) {
        return type.getModule().isNamed();
    }

    @Substitute
    @SuppressWarnings("unchecked")
    private Iterator<ServiceLoader.Provider<S>> newLookupIterator() {
        Object classPath = new Target_LazyClassPathLookupIterator(this);
        return new ProviderIterator<>(
                service, loader, (Iterator<ServiceLoader.Provider<S>>) classPath);
    }
}
