package aotc.reflect;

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
            type = loader == null || name.isEmpty() ? find(name, null) : loader.loadClass(name);
        }
        if (type == null) {
            throw new ClassNotFoundException(name.replace('.', '/'));
        }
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
        return switch (length == 1 ? descriptor.charAt(0) : 0) {
            case 'Z' -> boolean.class;
            case 'B' -> byte.class;
            case 'C' -> char.class;
            case 'S' -> short.class;
            case 'I' -> int.class;
            case 'J' -> long.class;
            case 'F' -> float.class;
            case 'D' -> double.class;
            default -> null;
        };
    }

    /** The class that a built-in loader, or null for the boot loader, can see; or null. */
    static Class<?> find(String name, ClassLoader loader) {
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
        String[] pairs = Tables.unloadableClasses;
        for (int i = 0; i < pairs.length; i += 2) {
            if (pairs[i].equals(name)) {
                throw new NoClassDefFoundError(pairs[i + 1]);
            }
        }
    }
}
