package aotc.reflect;

import aotc.jdk.Tree;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.ImageUrls;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

/** A file or folder of the class path or the JDK. The plugin makes those that it embeds. */
final class Resource implements Tree.Node {
    String name;

    /** Null for a file of the application. */
    String module;

    /** The place of its jar or directory on the class path. */
    int entry;

    boolean isFolder;

    /** Of a folder in a directory: whether the image has all that is below it. */
    boolean isWhole;

    /** Null for what is known only to have existed. */
    private byte[] contents;

    Resource(String name, String module, byte[] contents) {
        this.name = name;
        this.module = module;
        this.contents = contents;
    }

    /** Stands for a file that was left out, or for a folder. A jar's folders read as empty. */
    Resource(String name, long mark) {
        this.name = name;
        this.entry = BuildFiles.entryOf(mark);
        this.isFolder = BuildFiles.isFolder(mark);
        this.isWhole = BuildFiles.isWhole(mark);
        this.contents = isFolder && !BuildFiles.isInDirectory(mark) ? new byte[0] : null;
    }

    @Override
    public boolean isFolder() {
        return isFolder;
    }

    /** As on java, a directory's folder reads as its listing. */
    @Override
    public byte[] contents() {
        if (contents != null) {
            return contents;
        } else if (!isFolder) {
            return Archives.read(entry, name);
        }
        StringBuilder listing = new StringBuilder();
        for (String each : names()) {
            listing.append(each).append('\n');
        }
        return listing.toString().getBytes(StandardCharsets.UTF_8);
    }

    @Override
    public List<String> names() {
        String prefix = name.isEmpty() || name.endsWith("/") ? name : name + "/";
        if (!isWhole) {
            throw LeftOutError.ofListing(prefix);
        }
        return Resources.namesIn(entry, prefix);
    }

    /** Code may open a file only to see that it exists, so one that was left out fails when read. */
    static InputStream open(Resource resource) {
        if (resource == null) {
            return null;
        } else if (resource.contents != null) {
            return new ByteArrayInputStream(resource.contents);
        }
        return new Deferred(resource);
    }

    private static final class Deferred extends InputStream {
        private final Resource resource;
        private InputStream opened;

        Deferred(Resource resource) {
            this.resource = resource;
        }

        private InputStream opened() {
            if (opened == null) {
                opened = new ByteArrayInputStream(resource.contents());
            }
            return opened;
        }

        @Override
        public int available() throws IOException {
            return opened().available();
        }

        @Override
        public int read() throws IOException {
            return opened().read();
        }

        @Override
        public int read(byte[] bytes, int start, int count) throws IOException {
            return opened().read(bytes, start, count);
        }
    }

    static URL locate(Resource resource) {
        if (resource == null) {
            return null;
        }
        return resource.module != null
                ? ImageUrls.ofModule(resource.module, resource.name)
                : ImageUrls.ofFile(resource.entry, resource.name);
    }

    static Enumeration<URL> locateAll(List<Resource> resources) {
        List<URL> urls = new ArrayList<>();
        for (Resource resource : resources) {
            urls.add(locate(resource));
        }
        return Collections.enumeration(urls);
    }
}
