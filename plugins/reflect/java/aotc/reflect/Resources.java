package aotc.reflect;

import aotc.interpret.Store;
import aotc.jdk.Build;
import java.util.ArrayList;
import java.util.List;

/** Finds embedded files by name. */
final class Resources {
    private Resources() {}

    /** Those of the class path, in its order. */
    static List<Resource> ofApplication(String name) {
        String resolved = withoutDotSegments(name);
        List<Resource> found = new ArrayList<>();
        for (long mark : BuildFiles.marksOf(resolved)) {
            if ((BuildFiles.isInDirectory(mark) || resolved.equals(name)) && ProgramModule.shows(BuildFiles.entryOf(mark), resolved)) {
                found.add(ofMark(resolved, mark));
            }
        }
        return found;
    }

    /** Null when that place on the class path had none. */
    static Resource ofEntry(int entry, String name) {
        for (long mark : BuildFiles.marksOf(name)) {
            if (BuildFiles.entryOf(mark) == entry) {
                return ofMark(name, mark);
            }
        }
        return null;
    }

    /** What is embedded right below a prefix, which is empty or ends in a slash. */
    static List<String> namesIn(int entry, String prefix) {
        List<String> names = new ArrayList<>();
        Resource[] all = Tables.resources;
        for (int i = firstFrom(prefix); i < all.length && all[i].name.startsWith(prefix); i++) {
            int end = (all[i].name + "/").indexOf('/', prefix.length());
            String name = all[i].name.substring(prefix.length(), end);
            if (all[i].module == null && all[i].entry == entry && (names.isEmpty() || !names.get(names.size() - 1).equals(name))) {
                names.add(name);
            }
        }
        return names;
    }

    private static Resource ofMark(String name, long mark) {
        Resource resource = embedded(BuildFiles.entryOf(mark), name);
        return resource != null ? resource : new Resource(name, mark);
    }

    static Resource embedded(int entry, String name) {
        Resource[] all = Tables.resources;
        for (int i = firstFrom(name); i < all.length && all[i].name.equals(name); i++) {
            Resource resource = all[i];
            if (resource.module == null && resource.entry == entry) {
                return resource;
            }
        }
        return null;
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
        for (Resource resource : named(name, null)) {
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
        if (Build.hasModules() && ProgramModule.named(module) != null) {
            return ofEntry(ProgramModule.named(module).entry, name);
        }
        List<Resource> candidates = named(name, module);
        for (Resource resource : candidates) {
            if (module.equals(resource.module)) {
                return resource;
            }
        }
        if (named(name, null).isEmpty() && BuildFiles.jdkHad(name)) {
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
        ProgramModule own = ProgramModule.of(module);
        return folder.isEmpty() || own != null && !own.hasPackage(folder) || module.isOpen(folder, caller.getModule());
    }

    static Resource first(List<Resource> resources) {
        return resources.isEmpty() ? null : resources.get(0);
    }

    private static int firstFrom(String name) {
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
        return low;
    }

    /** An open image has the JDK's in its store, of which it takes that module's, or with null the first. */
    private static List<Resource> named(String name, String module) {
        Resource[] resources = Tables.resources;
        List<Resource> found = new ArrayList<>();
        for (int low = firstFrom(name); low < resources.length && resources[low].name.equals(name); low++) {
            found.add(resources[low]);
        }
        Store.Item item = Build.isOpen() ? Store.find(name, module) : null;
        if (item != null && item.module() != null) {
            found.add(new Resource(name, item.module(), item.contents()));
        }
        return found;
    }

    /** A directory resolves "." and "..", though a jar does not. */
    private static String withoutDotSegments(String name) {
        String path = "/" + name + (name.equals(".") || name.endsWith("/.") ? "/" : "");
        for (int at; (at = path.indexOf("/./")) >= 0; ) {
            path = path.substring(0, at) + path.substring(at + 2);
        }
        for (int at; (at = path.indexOf("/../")) > 0; ) {
            path = path.substring(0, path.lastIndexOf('/', at - 1)) + path.substring(at + 3);
        }
        return path.substring(1);
    }
}
