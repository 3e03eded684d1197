package aotc.reflect;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import sun.net.www.ParseUtil;

/** Reads the embedded file that a URL names. */
final class ResourceConnection extends URLConnection {
    ResourceConnection(URL url) {
        super(url);
    }

    private Resource find() {
        String path = ParseUtil.decode(url.getPath());
        int slash = path.indexOf('/', 1);
        try {
            int entry = Integer.parseInt(path.substring(1, slash));
            return Resources.ofEntry(entry, path.substring(slash + 1));
        } catch (NumberFormatException | IndexOutOfBoundsException malformed) {
            return null;
        }
    }

    @Override
    public void connect() throws IOException {
        if (find() == null) {
            throw new FileNotFoundException(url.toString());
        }
        connected = true;
    }

    @Override
    public InputStream getInputStream() throws IOException {
        connect();
        return Resource.open(find());
    }

    @Override
    public long getContentLengthLong() {
        Resource resource = find();
        return resource == null ? -1 : resource.contents().length;
    }

    /** An image keeps no dates. A class file counts as newer than the rest, its source among them. */
    @Override
    public long getLastModified() {
        return url.getPath().endsWith(".class") ? 1 : 0;
    }

    @Override
    public String getContentType() {
        String type = guessContentTypeFromName(url.getPath());
        return type == null ? "content/unknown" : type;
    }
}
