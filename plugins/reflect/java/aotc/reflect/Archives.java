package aotc.reflect;

import aotc.jdk.ClassPath;
import aotc.jdk.Tree;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipFile;

/** The jars of the class path, whole. The plugin makes the instance, if the program may open them. */
class Archives {
    private static Archives included;

    /** By entry, with null for a directory. */
    private byte[][] files;

    private JarFile[] opened;

    private Archives() {}

    static byte[] whole(int entry) {
        if (included == null) {
            throw LeftOutError.ofJar(ClassPath.entryNames()[entry]);
        }
        return included.files[entry];
    }

    /** For a file that is not embedded by itself. */
    static byte[] read(int entry, String name) {
        byte[] contents = included == null || ClassPath.isDirectory(entry) ? null : included.inflate(entry, name);
        if (contents == null) {
            throw LeftOutError.ofResource(name);
        }
        return contents;
    }

    /** In an open image, whether an entry has the file, and not just one whose name has its hash. */
    static boolean has(int entry, String name) {
        return ClassPath.isDirectory(entry) ? Resources.embedded(entry, name) != null : included.opened(entry).getJarEntry(name) != null;
    }

    static Manifest manifestOf(int entry) {
        try {
            return included.opened(entry).getManifest();
        } catch (IOException malformed) {
            return null;
        }
    }

    private JarFile opened(int entry) {
        try {
            return open(entry);
        } catch (IOException failure) {
            throw new InternalError("cannot read " + ClassPath.entryNames()[entry] + " in the image", failure);
        }
    }

    private synchronized JarFile open(int entry) throws IOException {
        if (opened == null) {
            opened = new JarFile[files.length];
        }
        if (opened[entry] == null) {
            opened[entry] = new JarFile(new File(Tree.pathOfEntry(entry)), false, ZipFile.OPEN_READ, Runtime.version());
        }
        return opened[entry];
    }

    /** It is virtual, so that an image without the instance has no code for archives. */
    byte[] inflate(int entry, String name) {
        try {
            JarFile jar = open(entry);
            JarEntry file = jar.getJarEntry(name);
            try (InputStream contents = file == null ? null : jar.getInputStream(file)) {
                return contents == null ? null : contents.readAllBytes();
            }
        } catch (IOException failure) {
            throw new InternalError("cannot read " + name + " in the image", failure);
        }
    }
}
