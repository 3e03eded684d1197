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

    @Substitute
    private static void checkCaller(Class<?> caller, Class<?> service) {
        if (!Reflection.verifyMemberAccess(caller, service, null, service.getModifiers())) {
            throw new ServiceConfigurationError(
                    service.getName() + ": service type not accessible to " + caller.getModule());
        } else if (!caller.getModule().canUse(service)) {
            throw new ServiceConfigurationError(service.getName() + ": " + caller.getModule() + " does not declare `uses`");
        }
    }

    @Substitute
    private boolean inExplicitModule(Class<?> type) {
        ProgramModule own = ProgramModule.of(type.getModule());
        return type.getModule().isNamed() && (own == null || !own.isAutomatic);
    }

    @Substitute
    @SuppressWarnings("unchecked")
    private Iterator<ServiceLoader.Provider<S>> newLookupIterator() {
        Object classPath = new Target_LazyClassPathLookupIterator(this);
        return new ProviderIterator<>(
                service, loader, (Iterator<ServiceLoader.Provider<S>>) classPath);
    }
}
