package aotc.reflect;

import java.util.Iterator;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import jdk.internal.loader.ClassLoaders;

/** The providers of a service: those of the JDK's modules, and then those of the class path. */
final class ProviderIterator<S> implements Iterator<ServiceLoader.Provider<S>> {
    private final Class<S> service;
    private final Iterator<ServiceLoader.Provider<S>> classPath;
    private int position;

    ProviderIterator(Class<S> service, Iterator<ServiceLoader.Provider<S>> classPath) {
        this.service = service;
        this.classPath = classPath;
    }

    private boolean hasModuleProvider() {
        String[] pairs = Tables.moduleProviders;
        while (position < pairs.length && !pairs[position].equals(service.getName())) {
            position += 2;
        }
        return position < pairs.length;
    }

    @Override
    public boolean hasNext() {
        return hasModuleProvider() || classPath.hasNext();
    }

    @Override
    public ServiceLoader.Provider<S> next() {
        if (!hasModuleProvider()) {
            return classPath.next();
        }
        String name = Tables.moduleProviders[position + 1];
        position += 2;
        Class<?> type = Classes.find(name, ClassLoaders.appClassLoader());
        return new ModuleProvider<>(service, type.asSubclass(service));
    }

    private static final class ModuleProvider<S> implements ServiceLoader.Provider<S> {
        private final Class<S> service;
        private final Class<? extends S> type;

        ModuleProvider(Class<S> service, Class<? extends S> type) {
            this.service = service;
            this.type = type;
        }

        @Override
        public Class<? extends S> type() {
            return type;
        }

        @Override
        public S get() {
            PlainConstructor constructor = PlainConstructor.of(type, true);
            if (constructor == null) {
                throw LeftOutError.unsupported("provider method", type);
            }
            try {
                return service.cast(constructor.invoke());
            } catch (Throwable failure) {
                throw new ServiceConfigurationError(
                        service.getName() + ": Provider " + type.getName()
                                + " could not be instantiated",
                        failure);
            }
        }
    }
}
