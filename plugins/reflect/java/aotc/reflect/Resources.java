package aotc.reflect;

import java.util.ArrayList;
import java.util.List;

/** Finds embedded files by name. */
final class Resources {
    private Resources() {}

    /** Those of the class path, in its order. */
    static List<Resource> ofApplication(String name) {
        String resolved = withoutDotSegments(name);
        List<Resource> found = new ArrayList<>();
        List<Resource> candidates = named(resolved);
        for (Resource resource : candidates) {
            if (resource.module == null && (resource.isFromDirectory || resolved.equals(name))) {
                found.add(resource);
            }
        }
        if (candidates.isEmpty() && BuildFiles.applicationHad(resolved)) {
            throw LeftOutError.ofResource(resolved);
        }
        return found;
    }

    /** Those that the JDK's modules show to class loaders. */
    static List<Resource> ofJdk(String name) {
        List<Resource> found = new ArrayList<>();
        if (jdk.internal.module.Resources.canEncapsulate(name) && name.indexOf('/') >= 0) {
            return found;
        }
        // ServiceLoader takes a module's providers from its descriptor, and skips these lists.
        if (name.startsWith("META-INF/services/")) {
            return found;
        }
        for (Resource resource : named(name)) {
            if (resource.module != null) {
                found.add(resource);
            }
        }
        if (found.isEmpty() && BuildFiles.jdkHad(name)) {
            throw LeftOutError.ofResource(name);
        }
        return found;
    }

    /** Null when the module has none. */
    static Resource ofModule(String module, String name) {
        List<Resource> candidates = named(name);
        for (Resource resource : candidates) {
            if (module.equals(resource.module)) {
                return resource;
            }
        }
        if (candidates.isEmpty() && BuildFiles.jdkHad(name)) {
            throw LeftOutError.ofResource(name);
        }
        return null;
    }

    /** Whether code in {@code caller} may read a resource of {@code module}. */
    static boolean isOpen(Module module, String name, Class<?> caller) {
        if (caller.getModule() == module || !jdk.internal.module.Resources.canEncapsulate(name)) {
            return true;
        }
        String folder = jdk.internal.module.Resources.toPackageName(name);
        return folder.isEmpty() || module.isOpen(folder, caller.getModule());
    }

    static Resource first(List<Resource> resources) {
        return resources.isEmpty() ? null : resources.get(0);
    }

    static List<Resource> named(String name) {
        Resource[] resources = Tables.resources;
        int low = 0;
        int high = resources.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (resources[middle].name.compareTo(name) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        List<Resource> found = new ArrayList<>();
        for (; low < resources.length && resources[low].name.equals(name); low++) {
            found.add(resources[low]);
        }
        return found;
    }

    /** A directory resolves "." and "..", though a jar does not. */
    private static String withoutDotSegments(String name) {
        String path = "/" + name;
        for (int at; (at = path.indexOf("/./")) >= 0; ) {
            path = path.substring(0, at) + path.substring(at + 2);
        }
        for (int at; (at = path.indexOf("/../")) > 0; ) {
            path = path.substring(0, path.lastIndexOf('/', at - 1)) + path.substring(at + 3);
        }
        return path.substring(1);
    }
}
