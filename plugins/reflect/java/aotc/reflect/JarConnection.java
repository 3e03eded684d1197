package aotc.reflect;

import aotc.jdk.Tree;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.jar.JarFile;

/** Reads a file in one of the image's jars. Only {@link #getJarFile} needs the jar to be whole. */
final class JarConnection extends JarURLConnection {
    private final int entry;
    private final Resource resource;

    JarConnection(URL url, int entry) throws MalformedURLException {
        super(url);
        this.entry = entry;
        resource = getEntryName() == null ? null : Resources.ofEntry(entry, getEntryName());
    }

    static String typeOf(String name) {
        String type = guessContentTypeFromName(name);
        return type == null ? "content/unknown" : type;
    }

    @Override
    public void connect() throws IOException {
        if (resource == null && getEntryName() != null) {
            throw new FileNotFoundException("JAR entry " + getEntryName() + " not found in " + Tree.pathOfEntry(entry));
        }
        connected = true;
    }

    @Override
    public JarFile getJarFile() throws IOException {
        connect();
        return new JarFile(Tree.pathOfEntry(entry));
    }

    @Override
    public InputStream getInputStream() throws IOException {
        connect();
        if (resource == null) {
            throw new IOException("no entry name specified");
        }
        return Resource.open(resource);
    }

    @Override
    public long getContentLengthLong() {
        return getEntryName() == null ? Archives.whole(entry).length : resource == null ? -1 : resource.contents().length;
    }

    @Override
    public long getLastModified() {
        return Tree.dateOf(url.getPath()) * 1000;
    }

    @Override
    public String getContentType() {
        return getEntryName() == null ? "x-java/jar" : typeOf(getEntryName());
    }
}
