package aotc.reflect;

import aotc.interpret.Dictionary;
import aotc.interpret.Namespace;
import aotc.jdk.Build;
import aotc.jdk.Primitives;
import jdk.internal.loader.BuiltinClassLoader;
import jdk.internal.loader.ClassLoaders;

/** Finds classes by name, as the JDK's three class loaders would. */
final class Classes {
    private static final int DIMENSION_LIMIT = 255;

    private Classes() {}

    /** As {@link Class#forName(String, boolean, ClassLoader)}, without initialising. */
    static Class<?> load(String name, ClassLoader loader) throws ClassNotFoundException {
        if (name.indexOf('/') >= 0) {
            throw new ClassNotFoundException(name);
        }
        Class<?> type;
        if (name.startsWith("[")) {
            type = loadArray(name, loader);
        } else {
            type = loader == null || name.isEmpty() ? find(name, null) : initiate(name, loader);
        }
        if (type == null) {
            throw new ClassNotFoundException(name.replace('.', '/'));
        }
        return type;
    }

    /** JVMS 5.3.2: a loader is asked for a name once, and its answer then stands. */
    private static Class<?> initiate(String name, ClassLoader loader)
            throws ClassNotFoundException {
        if (loader instanceof BuiltinClassLoader) {
            return loader.loadClass(name);
        }
        Target_ClassLoader inside = (Target_ClassLoader) (Object) loader;
        Class<?> type = inside.findLoadedClass0(name);
        if (type != null) {
            return type;
        }
        if (loader.isRegisteredAsParallelCapable()) {
            type = loader.loadClass(name);
        } else {
            synchronized (loader) {
                type = loader.loadClass(name);
            }
        }
        if (type == null || !type.getName().equals(name)) {
            return null;
        }
        if (Build.isOpen()) {
            return Namespace.of(loader).record(type);
        }
        inside.initiated().put(name, type);
        return type;
    }

    private static Class<?> loadArray(String name, ClassLoader loader)
            throws ClassNotFoundException {
        int dimensions = 0;
        while (dimensions < name.length() && name.charAt(dimensions) == '[') {
            dimensions++;
        }
        Class<?> type = loadElement(name.substring(dimensions), loader);
        if (type == null || dimensions > DIMENSION_LIMIT) {
            return null;
        }
        while (dimensions-- > 0) {
            type = type.arrayType();
        }
        return type;
    }

    private static Class<?> loadElement(String descriptor, ClassLoader loader)
            throws ClassNotFoundException {
        int length = descriptor.length();
        if (length > 2 && descriptor.startsWith("L") && descriptor.endsWith(";")) {
            String name = descriptor.substring(1, length - 1);
            return name.startsWith("[") ? null : load(name, loader);
        }
        return length == 1 && !descriptor.equals("V") ? Primitives.typeOf(descriptor.charAt(0)) : null;
    }

    /** The class that a built-in loader, or null for the boot loader, can see; or null. */
    static Class<?> find(String name, ClassLoader loader) {
        if (Build.isOpen()) {
            return Dictionary.findForProgram(name, loader);
        }
        Class<?> type = inImage(name);
        if (type != null) {
            return isVisible(type, loader) ? type : null;
        }
        if (name.indexOf('/') >= 0) {
            return null;
        }
        String file = name.replace('.', '/') + ".class";
        if (loader == ClassLoaders.appClassLoader() && BuildFiles.applicationHad(file)) {
            throwIfUnloadable(name);
            throw LeftOutError.ofClass(name, false);
        }
        if (BuildFiles.jdkHad(file)) {
            throw LeftOutError.ofClass(name, true);
        }
        return null;
    }

    private static boolean isVisible(Class<?> type, ClassLoader loader) {
        ClassLoader own = type.getClassLoader();
        return own == null || own == loader || (loader != null && type.getModule().isNamed());
    }

    private static Class<?> inImage(String name) {
        Class<?>[] classes = Tables.classes;
        int low = 0;
        int high = classes.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            int order = name.compareTo(classes[middle].getName());
            if (order == 0) {
                return classes[middle];
            } else if (order < 0) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return null;
    }

    private static void throwIfUnloadable(String name) {
        String[] triples = Tables.unloadableClasses;
        for (int i = 0; i < triples.length; i += 3) {
            if (triples[i].equals(name)) {
                throw linkageError(triples[i + 1], triples[i + 2]);
            }
        }
    }

    private static LinkageError linkageError(String kind, String message) {
        return switch (kind) {
            case "ClassCircularityError" -> new ClassCircularityError(message);
            case "IllegalAccessError" -> new IllegalAccessError(message);
            case "IncompatibleClassChangeError" -> new IncompatibleClassChangeError(message);
            case "UnsupportedClassVersionError" -> new UnsupportedClassVersionError(message);
            default -> new NoClassDefFoundError(message);
        };
    }
}
