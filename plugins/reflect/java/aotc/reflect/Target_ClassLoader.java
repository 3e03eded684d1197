package aotc.reflect;

import aotc.interpret.Namespace;
import aotc.jdk.Build;
import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.concurrent.ConcurrentHashMap;

@TargetClass(ClassLoader.class)
final class Target_ClassLoader {
    @Alias private ClassLoader parent;
    @Alias private Module unnamedModule;
    @Inject private volatile ConcurrentHashMap<String, Class<?>> initiatedClasses;

    /** The classes that this loader has given to Class.forName, by name. */
    ConcurrentHashMap<String, Class<?>> initiated() {
        synchronized (unnamedModule) {
            if (initiatedClasses == null) {
                initiatedClasses = new ConcurrentHashMap<>();
            }
            return initiatedClasses;
        }
    }

    @Alias
    native Object getClassLoadingLock(String name);

    @Alias
    native Class<?> findClass(String name) throws ClassNotFoundException;

    /** As on java, there is nothing to do for {@code resolve}. */
    @Substitute
    Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> inherited = findLoadedClass0(name);
            if (inherited != null) {
                return inherited;
            }
            try {
                inherited =
                        parent == null
                                ? Classes.find(name, null)
                                : ((Target_ClassLoader) (Object) parent).loadClass(name, false);
            } catch (ClassNotFoundException absent) {
                inherited = null;
            }
            return inherited != null ? inherited : findClass(name);
        }
    }

    @Native
    Class<?> findLoadedClass0(String name) {
        if (Build.isOpen() && name != null) {
            return Namespace.of((ClassLoader) (Object) this).recorded(name);
        }
        return initiatedClasses == null || name == null ? null : initiatedClasses.get(name);
    }

    @Native
    private static Class<?> findBootstrapClass(String name) {
        return Classes.find(name, null);
    }
}
