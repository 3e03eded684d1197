package java.lang;

import aotc.jdk.Build;
import aotc.jdk.Stable;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import jdk.internal.module.Resources;

/** What a module from the module path has beyond one of the JDK. The plugin makes them. */
public final class ProgramModule {
    /** They are the first entries of the class path, in this order. */
    @Stable private static Module[] all;

    @Stable public int entry;
    @Stable public boolean isAutomatic;
    @Stable String name;
    @Stable String version;
    @Stable String mainClass;

    // Names, with a space before and after each. The last has SERVICE=PROVIDER.
    @Stable String packages;
    @Stable String reads;
    @Stable String uses;
    @Stable String provides;

    /** What it has come to read or use as it runs. */
    private volatile Object[] additions;

    private ProgramModule() {}

    /** Null for an unnamed module, and for one of the JDK. */
    public static ProgramModule of(Module module) {
        return Build.hasModules() ? ((Target_Module) (Object) module).ofProgram : null;
    }

    /** The module that is that entry of the class path, or null. */
    public static Module at(int entry) {
        return Build.hasModules() && entry < all.length ? all[entry] : null;
    }

    /** Null if there is none. */
    public static ProgramModule named(String name) {
        for (int entry = 0; at(entry) != null; entry++) {
            if (at(entry).getName().equals(name)) {
                return of(at(entry));
            }
        }
        return null;
    }

    public boolean hasPackage(String name) {
        return packages.contains(" " + name + " ");
    }

    /** Whether a class loader shows that entry's resource to everyone. */
    public static boolean shows(int entry, String resource) {
        Module module = at(entry);
        if (module == null || !Resources.canEncapsulate(resource)) {
            return true;
        }
        String folder = Resources.toPackageName(resource);
        return !of(module).hasPackage(folder) || module.isOpen(folder);
    }

    synchronized void add(Object moduleOrService) {
        Object[] longer = additions == null ? new Object[1] : java.util.Arrays.copyOf(additions, additions.length + 1);
        longer[longer.length - 1] = moduleOrService;
        additions = longer;
    }

    private boolean wasAdded(Object moduleOrService) {
        Object[] added = Build.isRunning() ? null : additions;
        for (int i = 0; added != null && i < added.length; i++) {
            if (added[i] == moduleOrService) {
                return true;
            }
        }
        return false;
    }

    boolean reads(Module other) {
        return of(other) == this
                || reads.contains(" " + (other.isNamed() ? other.getName() : "ALL-UNNAMED") + " ")
                || wasAdded(other)
                || !other.isNamed() && wasAdded(Target_Module.ALL_UNNAMED_MODULE);
    }

    boolean uses(Class<?> service) {
        return isAutomatic || uses.contains(" " + service.getName() + " ") || wasAdded(service);
    }

    private Set<String> packageSet() {
        Set<String> names = new HashSet<>();
        for (StringTokenizer words = new StringTokenizer(packages); words.hasMoreTokens(); ) {
            names.add(words.nextToken());
        }
        return names;
    }

    /** An automatic module has no declaration. */
    ModuleDescriptor describe(byte[] declaration) {
        if (!isAutomatic) {
            return ModuleDescriptor.read(ByteBuffer.wrap(declaration), this::packageSet);
        }
        ModuleDescriptor.Builder builder = ModuleDescriptor.newAutomaticModule(name).packages(packageSet());
        Map<String, List<String>> providers = new LinkedHashMap<>();
        for (StringTokenizer words = new StringTokenizer(provides, " ="); words.hasMoreTokens(); ) {
            providers.computeIfAbsent(words.nextToken(), service -> new ArrayList<>()).add(words.nextToken());
        }
        providers.forEach(builder::provides);
        if (mainClass != null && hasPackage(mainClass.substring(0, Math.max(mainClass.lastIndexOf('.'), 0)))) {
            builder.mainClass(mainClass);
        }
        try {
            return (version == null ? builder : builder.version(version)).build();
        } catch (IllegalArgumentException noVersion) {
            return builder.build();
        }
    }
}
