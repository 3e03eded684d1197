package aotc.interpret;

import aotc.jdk.Unsupported;
import aotc.reflect.ClassPathFiles;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import jdk.internal.loader.ClassLoaders;

/** The classes of the three built-in loaders, in which a name means one class, as it does in the build. */
public final class Dictionary {
    /** Those that were not compiled, by the names in their files. */
    private static final Map<String, Class<?>> LATE = new ConcurrentHashMap<>();

    /** The entry counts only on the class path. */
    private record Source(byte[] bytes, Origin origin, Module module, int entry) {}

    private Dictionary() {}

    /** Null unless the class is in the image, or has been loaded. */
    static Class<?> peek(String name) {
        Listing listing = Listing.of(name);
        return listing != null && listing.mirror() != null ? listing.mirror() : LATE.get(name);
    }

    /** Null if there is none. */
    static Class<?> find(String name) {
        return find(name, true);
    }

    private static Class<?> find(String name, boolean searchesClassPath) {
        Class<?> known = peek(name);
        Source source = known == null ? sourceOf(name, searchesClassPath) : null;
        if (source == null) {
            return known;
        }
        Definer definer = new Definer(source.bytes, name, source.origin, source.module, Listing.of(name));
        Class<?> type = definer.derive();
        if (source.origin == Origin.CLASS_PATH) {
            Mirrors.setEntry(type, source.entry, ClassPathFiles.manifestOf(source.entry, type.getPackageName()));
        }
        known = LATE.putIfAbsent(name, type);
        if (source.origin != Origin.PLUGIN) {
            type.getPackage();
        }
        return known != null ? known : type;
    }

    private static Source sourceOf(String name, boolean searchesClassPath) {
        String file = name + ".class";
        Store.Item item = Store.find(file, null);
        if (item != null) {
            return item.module() == null
                    ? new Source(item.contents(), Origin.PLUGIN, Object.class.getModule(), 0)
                    : new Source(item.contents(), Origin.JDK, Mirrors.moduleNamed(item.module()), 0);
        }
        int entry = searchesClassPath ? ClassPathFiles.entryWith(file) : -1;
        if (entry < 0) {
            ClassPathFiles.requireAbsent(name);
            return null;
        }
        Module module = ProgramModule.at(entry);
        module = module != null ? module : ClassLoaders.appClassLoader().getUnnamedModule();
        return new Source(ClassPathFiles.read(entry, file), Origin.CLASS_PATH, module, entry);
    }

    /** The class that a built-in loader, or null for the boot loader, gives to code that it has loaded. */
    static Class<?> findToLink(String name, ClassLoader loader) {
        String binaryName = name.replace('/', '.');
        for (ClassLoader each = loader; ; each = each.getParent()) {
            Class<?> defined = Namespace.of(each).recorded(binaryName);
            if (defined != null) {
                return defined;
            } else if (each == null) {
                break;
            }
        }
        Class<?> type = find(name, loader == ClassLoaders.appClassLoader());
        ClassLoader own = type == null ? null : type.getClassLoader();
        return own == null || own == loader || loader != null && type.getModule().isNamed() ? type : null;
    }

    /** The same for a binary name that a program asks for. The build's own classes have none. */
    public static Class<?> findForProgram(String binaryName, ClassLoader loader) {
        boolean isName = !binaryName.isEmpty() && binaryName.indexOf('/') < 0 && binaryName.charAt(0) != '[';
        Class<?> type = isName ? findToLink(binaryName.replace('.', '/'), loader) : null;
        boolean isOurs = type != null && type.getClassLoader() == null && binaryName.startsWith("aotc.");
        return isOurs || type != null && type.isHidden() ? null : type;
    }

    /** For a class that was compiled, or an array. */
    static LinkedClass link(Class<?> type) {
        String name = Descriptors.nameOf(type);
        if (type.isHidden()) {
            name = name.substring(0, name.lastIndexOf('/')) + '$' + name.substring(name.lastIndexOf('/') + 1);
        }
        Listing listing = type.isArray() || type.isPrimitive() ? null : Listing.of(name);
        if (listing == null || !listing.hasFile()) {
            return Types.attach(new LinkedClass(type, new ClassFile(null, name), Origin.PLUGIN, listing));
        }
        Source source = sourceOf(name, true);
        if (source == null) {
            throw Unsupported.error("reading the class file of " + type.getName() + ", which a plugin has defined");
        }
        return Types.attach(new LinkedClass(type, new ClassFile(source.bytes, name), source.origin, listing));
    }
}
