package aotc.reflect;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.util.List;
import sun.net.www.ParseUtil;

/** Reads the embedded file that a URL names. */
final class ResourceConnection extends URLConnection {
    ResourceConnection(URL url) {
        super(url);
    }

    private Resource find() {
        String path = ParseUtil.decode(url.getPath());
        int slash = path.indexOf('/', 1);
        if (slash < 0) {
            return null;
        }
        String name = path.substring(slash + 1);
        List<Resource> candidates = Resources.named(name);
        if (candidates.isEmpty() && BuildFiles.applicationHad(name)) {
            throw LeftOutError.ofResource(name);
        }
        for (Resource resource : candidates) {
            if (path.startsWith("/" + resource.entry + "/")) {
                return resource;
            }
        }
        return null;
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

    @Override
    public String getContentType() {
        String type = guessContentTypeFromName(url.getPath());
        return type == null ? "content/unknown" : type;
    }
}
