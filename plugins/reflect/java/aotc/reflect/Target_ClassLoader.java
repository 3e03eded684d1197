package aotc.reflect;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(ClassLoader.class)
final class Target_ClassLoader {
    @Alias private ClassLoader parent;

    @Alias
    native Object getClassLoadingLock(String name);

    @Alias
    native Class<?> findClass(String name) throws ClassNotFoundException;

    /** No loader can define a class, so there is none to remember, and none to resolve. */
    @Substitute
    Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> inherited;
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

    @Substitute
    private Class<?> findLoadedClass0(String name) {
        return null;
    }

    @Substitute
    private static Class<?> findBootstrapClass(String name) {
        return Classes.find(name, null);
    }
}
