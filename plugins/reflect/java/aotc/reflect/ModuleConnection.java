package aotc.reflect;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;

/** Reads an embedded file of one of the JDK's modules. */
final class ModuleConnection extends URLConnection {
    /** Null if there is none. */
    private final Resource resource;

    ModuleConnection(URL url, Resource resource) {
        super(url);
        this.resource = resource;
    }

    @Override
    public void connect() throws IOException {
        if (resource == null) {
            throw new FileNotFoundException(url.toString());
        }
        connected = true;
    }

    @Override
    public InputStream getInputStream() throws IOException {
        connect();
        return Resource.open(resource);
    }

    @Override
    public long getContentLengthLong() {
        return resource == null ? -1 : resource.contents().length;
    }

    @Override
    public String getContentType() {
        return JarConnection.typeOf(url.getPath());
    }
}
