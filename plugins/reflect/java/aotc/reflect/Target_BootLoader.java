package aotc.reflect;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.io.InputStream;
import java.net.URL;
import java.util.Enumeration;
import jdk.internal.loader.BootLoader;

@TargetClass(BootLoader.class)
final class Target_BootLoader {
    @Substitute
    static Class<?> loadClassOrNull(String name) {
        return Classes.find(name, null);
    }

    @Substitute
    static URL findResource(String module, String name) {
        return module == null ? null : Resource.locate(Resources.ofModule(module, name));
    }

    @Substitute
    static InputStream findResourceAsStream(String module, String name) {
        return module == null ? null : Resource.open(Resources.ofModule(module, name));
    }

    @Substitute
    static URL findResource(String name) {
        return Resource.locate(Resources.first(Resources.ofJdk(name)));
    }

    @Substitute
    static Enumeration<URL> findResources(String name) {
        return Resource.locateAll(Resources.ofJdk(name));
    }
}
