package java.lang;

import java.util.HashMap;
import java.util.Map;

/** Defines a class's package when it is first asked for. */
public final class Packages {
    private static final Map<String, Package> BOOT_PACKAGES = new HashMap<>();

    private Packages() {}

    static synchronized Package of(Target_Class type) {
        String name = type.packageName;
        Package known = definedBy(type.classLoader, name);
        if (known != null) {
            return known;
        }
        if (type.classLoader == null) {
            known = new Package(name, type.module);
            BOOT_PACKAGES.put(name, known);
            return known;
        }
        String[] values = type.manifest;
        if (values == null) {
            return type.classLoader.definePackage(name, type.module);
        }
        return type.classLoader.definePackage(
                name, values[0], values[1], values[2], values[3], values[4], values[5], null);
    }

    /** The package if a class has been asked for it, or else null. */
    public static synchronized Package definedBy(ClassLoader loader, String name) {
        return loader == null ? BOOT_PACKAGES.get(name) : loader.getDefinedPackage(name);
    }
}
