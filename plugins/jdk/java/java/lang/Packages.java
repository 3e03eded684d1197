package java.lang;

import aotc.jdk.ClassPath;
import java.net.ImageUrls;
import java.net.URL;
import java.util.HashMap;
import java.util.Map;

/** Defines a class's package when it is first asked for. */
public final class Packages {
    private static final Map<String, Package> BOOT_PACKAGES = new HashMap<>();

    private static boolean hasAll;

    private Packages() {}

    static synchronized Package of(Target_Class type) {
        String name = type.packageName;
        ClassLoader loader = type.classLoader;
        if (loader == null) {
            if (!BOOT_PACKAGES.containsKey(name)) {
                BOOT_PACKAGES.put(name, new Package(name, type.module));
            }
            return BOOT_PACKAGES.get(name);
        }
        String[] values = type.manifest;
        if (values == null
                || Target_ClassLoader.packagesOf((Target_ClassLoader) (Object) loader)
                        .containsKey(name)) {
            return loader.definePackage(name, type.module);
        }
        URL seal = ClassPath.sealsPackages() && "true".equalsIgnoreCase(values[6]) ? ImageUrls.ofEntry(type.entry) : null;
        return loader.definePackage(name, values[0], values[1], values[2], values[3], values[4], values[5], seal);
    }

    /** Every class of the image counts as loaded. */
    static synchronized void defineAll() {
        for (int id = 1; !hasAll && id < Classes.typeIdLimit(); id++) {
            Class<?> type = Classes.ofTypeId(id);
            if (!type.getPackageName().startsWith("aotc.")) {
                type.getPackage();
            }
        }
        hasAll = true;
    }

    /** Those of the boot loader, by name. */
    public static synchronized Map<String, Package> ofBootLoader() {
        defineAll();
        return BOOT_PACKAGES;
    }
}
