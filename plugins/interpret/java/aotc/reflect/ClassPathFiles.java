package aotc.reflect;

import aotc.jdk.ClassPath;
import java.util.jar.Attributes;
import java.util.jar.Manifest;

/** The class path of an open image, from which the linker reads classes. */
public final class ClassPathFiles {
    /** In the order of ClassLoader.definePackage. */
    private static final String[] PACKAGE_KEYS = {
        "Specification-Title", "Specification-Version", "Specification-Vendor",
        "Implementation-Title", "Implementation-Version", "Implementation-Vendor", "Sealed"
    };

    private ClassPathFiles() {}

    /** The first that has the class file, or -1. One that only the JDK had must have been left out. */
    public static int entryWith(String file) {
        for (long mark : BuildFiles.marksOf(file)) {
            if (Archives.has(BuildFiles.entryOf(mark), file)) {
                return BuildFiles.entryOf(mark);
            }
        }
        return -1;
    }

    public static byte[] read(int entry, String file) {
        return Resources.ofEntry(entry, file).contents();
    }

    /** Throws if the JDK had the class, which the image's store lacks. */
    public static void requireAbsent(String name) {
        if (BuildFiles.jdkHad(name + ".class")) {
            throw LeftOutError.ofClass(name.replace('/', '.'), true);
        }
    }

    /** The values that a jar gives a package, or null for a directory or a module. */
    public static String[] manifestOf(int entry, String packageName) {
        Manifest manifest = ClassPath.isDirectory(entry) || ProgramModule.at(entry) != null ? null : Archives.manifestOf(entry);
        if (manifest == null) {
            return null;
        }
        Attributes section = manifest.getAttributes(packageName.replace('.', '/') + "/");
        String[] values = new String[PACKAGE_KEYS.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = section == null ? null : section.getValue(PACKAGE_KEYS[i]);
            values[i] = values[i] != null ? values[i] : manifest.getMainAttributes().getValue(PACKAGE_KEYS[i]);
        }
        return values;
    }
}
