package aotc.reflect;

import aotc.jdk.Build;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Iterator;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import jdk.internal.loader.ClassLoaders;

/** The providers of a service: those of modules, and then those of the class path. */
final class ProviderIterator<S> implements Iterator<ServiceLoader.Provider<S>> {
    private final Class<S> service;
    private final ClassLoader loader;
    private final Iterator<ServiceLoader.Provider<S>> classPath;
    private int position;

    ProviderIterator(
            Class<S> service, ClassLoader loader, Iterator<ServiceLoader.Provider<S>> classPath) {
        this.service = service;
        this.loader = loader;
        this.classPath = classPath;
    }

    /** A null loader stands for a module layer, which has them all. */
    private boolean isVisible(Class<?> type) {
        ClassLoader ancestor = loader;
        while (ancestor != null && ancestor != type.getClassLoader()) {
            ancestor = ancestor.getParent();
        }
        return loader == null || ancestor == type.getClassLoader();
    }

    /** Moves to the next provider in a module, and returns it or null. */
    private Class<?> peek() {
        for (String[] pairs = Tables.moduleProviders; position < pairs.length; position += 2) {
            if (pairs[position].equals(service.getName())) {
                Class<?> type = Classes.find(pairs[position + 1], ClassLoaders.appClassLoader());
                if (isVisible(type)) {
                    return type;
                }
            }
        }
        return null;
    }

    @Override
    public boolean hasNext() {
        return peek() != null || classPath.hasNext();
    }

    @Override
    public ServiceLoader.Provider<S> next() {
        Class<?> type = peek();
        if (type == null) {
            return classPath.next();
        }
        position += 2;
        return new ModuleProvider<>(service, asProvider(type));
    }

    /** One with a provider method need not be of the service's type. */
    @SuppressWarnings("unchecked")
    private Class<? extends S> asProvider(Class<?> type) {
        return (Class<? extends S>) type;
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
            Method factory = factory();
            return factory == null ? type : factory.getReturnType().asSubclass(service);
        }

        /** Null if it has no provider method. */
        private Method factory() {
            ProgramModule own = ProgramModule.of(type.getModule());
            if (Build.hasModules() && own != null ? own.isAutomatic : !Build.isOpen()) {
                return null;
            }
            Method method = Target_Class.of(type).declaredMethodOrNull("provider", null);
            int wanted = Modifier.PUBLIC | Modifier.STATIC;
            return method != null && (method.getModifiers() & wanted) == wanted ? method : null;
        }

        @Override
        public S get() {
            try {
                Method factory = factory();
                if (factory != null) {
                    return service.cast(new MethodCall(type, Target_Method.dataOf(factory)).invoke(null, null));
                }
                MemberData constructor =
                        Target_Constructor.dataOf(Members.constructor(type, null, true));
                return service.cast(new Construction(type, constructor).newInstance(null));
            } catch (NoSuchMethodException absent) {
                throw LeftOutError.unsupported("the provider method of " + type.getName());
            } catch (ReflectiveOperationException | LinkageError failure) {
                throw new ServiceConfigurationError(
                        service.getName() + ": Provider " + type.getName()
                                + " could not be instantiated",
                        failure instanceof LinkageError ? failure : failure.getCause());
            }
        }
    }
}
