package aotc.reflect;

import java.net.InetAddress;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import sun.net.www.ParseUtil;

/** Opens the URLs of embedded files, which read "resource:/ENTRY/NAME". */
final class ResourceHandler extends URLStreamHandler {
    static final String PROTOCOL = "resource";
    static final ResourceHandler INSTANCE = new ResourceHandler();

    private ResourceHandler() {}

    static URL locate(Resource resource) {
        String path = "/" + resource.entry + "/" + ParseUtil.encodePath(resource.name, false);
        return (URL) (Object) new Target_URL(path, INSTANCE);
    }

    @Override
    protected URLConnection openConnection(URL url) {
        return new ResourceConnection(url);
    }

    @Override
    protected InetAddress getHostAddress(URL url) {
        return null;
    }
}
