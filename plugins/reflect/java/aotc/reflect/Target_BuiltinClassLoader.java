package aotc.reflect;

import aotc.substitute.Inject;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import jdk.internal.loader.BuiltinClassLoader;
import jdk.internal.loader.ClassLoaders;

@TargetClass(BuiltinClassLoader.class)
final class Target_BuiltinClassLoader {
    private static List<Resource> own(Object loader, String name) {
        return loader == ClassLoaders.appClassLoader()
                ? Resources.ofApplication(name)
                : new ArrayList<>();
    }

    @Substitute
    Class<?> loadClassOrNull(String name, boolean resolve) {
        return Classes.find(name, (ClassLoader) (Object) this);
    }

    @Substitute
    Class<?> findClass(String module, String name) {
        Class<?> type = loadClassOrNull(name, false);
        return type != null && type.getClassLoader() == (Object) this ? type : null;
    }

    @Substitute
    Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> type = findClass(null, name);
        if (type == null) {
            throw new ClassNotFoundException(name);
        }
        return type;
    }

    private static Resource find(Object loader, String module, String name) {
        return module == null
                ? Resources.first(own(loader, name))
                : Resources.ofModule(module, name);
    }

    @Substitute
    public URL findResource(String module, String name) {
        return Resource.locate(find(this, module, name));
    }

    @Substitute
    public InputStream findResourceAsStream(String module, String name) {
        return Resource.open(find(this, module, name));
    }

    @Substitute
    public URL findResource(String name) {
        return findResource(null, name);
    }

    @Substitute
    public Enumeration<URL> findResources(String name) {
        return Resource.locateAll(own(this, name));
    }

    /** The inherited method would bring URLs into every image that reads a resource. */
    @Inject
    public InputStream getResourceAsStream(String name) {
        Resource resource = Resources.first(Resources.ofJdk(Objects.requireNonNull(name)));
        return Resource.open(resource != null ? resource : find(this, null, name));
    }
}
