package java.lang;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.security.SecureClassLoader;
import jdk.internal.loader.BuiltinClassLoader;

/** Keeps the mark in each class, as the built-in loaders' initialisers do not run. */
@TargetClass(className = "java.lang.ClassLoader$ParallelLoaders")
@Substitute
final class Target_ClassLoader_ParallelLoaders {
    @Substitute
    static boolean register(Class<?> type) {
        return Classes.inside(type).isParallelLoader = isRegistered(type.getSuperclass());
    }

    @Substitute
    static boolean isRegistered(Class<?> type) {
        return Classes.inside(type).isParallelLoader
                || type == ClassLoader.class
                || type == SecureClassLoader.class
                || BuiltinClassLoader.class.isAssignableFrom(type);
    }
}
