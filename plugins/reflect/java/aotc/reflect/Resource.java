package aotc.reflect;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

/** A file that the plugin has embedded. */
final class Resource {
    String name;

    /** Null for a file of the application. */
    String module;

    /** The place of its jar, directory or module on the class path. */
    int entry;

    boolean isFromDirectory;

    /** Null for a file that was left out, and only holds its place among its namesakes. */
    private byte[] contents;

    private Resource() {}

    byte[] contents() {
        if (contents == null) {
            throw LeftOutError.ofResource(name);
        }
        return contents;
    }

    static InputStream open(Resource resource) {
        return resource == null ? null : new ByteArrayInputStream(resource.contents());
    }

    static URL locate(Resource resource) {
        return resource == null ? null : ResourceHandler.locate(resource);
    }

    static Enumeration<URL> locateAll(List<Resource> resources) {
        List<URL> urls = new ArrayList<>();
        for (Resource resource : resources) {
            urls.add(locate(resource));
        }
        return Collections.enumeration(urls);
    }
}
