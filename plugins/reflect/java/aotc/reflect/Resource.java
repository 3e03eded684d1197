package aotc.reflect;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

/** A file or folder of the class path or the JDK. The plugin makes those that it embeds. */
final class Resource {
    String name;

    /** Null for a file of the application. */
    String module;

    /** The place of its jar, directory or module on the class path. */
    int entry;

    boolean isFolder;

    /** Null for what is known only to have existed. */
    private byte[] contents;

    /** Stands for a file that was left out, or for a folder. A jar's folders read as empty. */
    Resource(String name, long mark) {
        this.name = name;
        this.entry = BuildFiles.entryOf(mark);
        this.isFolder = BuildFiles.isFolder(mark);
        this.contents = isFolder && !BuildFiles.isInDirectory(mark) ? new byte[0] : null;
    }

    byte[] contents() {
        if (contents != null) {
            return contents;
        }
        throw isFolder
                ? LeftOutError.unsupported("listing the folder /" + name + " of the class path")
                : LeftOutError.ofResource(name);
    }

    /** Code may open a file only to see that it exists, so one that was left out fails when read. */
    static InputStream open(Resource resource) {
        if (resource == null) {
            return null;
        } else if (resource.contents != null) {
            return new ByteArrayInputStream(resource.contents);
        }
        return new Unreadable(resource);
    }

    private static final class Unreadable extends InputStream {
        private final Resource resource;

        Unreadable(Resource resource) {
            this.resource = resource;
        }

        @Override
        public int available() {
            return resource.contents().length;
        }

        @Override
        public int read() {
            return resource.contents()[0];
        }
    }

    static URL locate(Resource resource) {
        return resource == null ? null : ResourceHandler.locate(resource);
    }

    static Enumeration<URL> locateAll(List<Resource> resources) {
        List<URL> urls = new ArrayList<>();
        for (Resource resource : resources) {
            if (resource.isFolder) {
                LeftOutError.print(
                        "the folder /" + resource.name + " was found, but an image cannot scan it");
            }
            urls.add(locate(resource));
        }
        return Collections.enumeration(urls);
    }
}
