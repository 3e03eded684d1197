package java.net;

import aotc.jdk.Tree;
import aotc.jdk.Unsupported;
import java.io.IOException;

/** The handler of a protocol whose URLs can be parsed, resolved and printed, but opened only if they are the image's own. */
final class UnconnectedHandler extends URLStreamHandler {
    private final int defaultPort;

    UnconnectedHandler(int defaultPort) {
        this.defaultPort = defaultPort;
    }

    static Error refusal(URL url) {
        return Unsupported.error("opening a URL of the protocol " + url.getProtocol());
    }

    @Override
    protected int getDefaultPort() {
        return defaultPort;
    }

    @Override
    protected URLConnection openConnection(URL url) throws IOException {
        URLConnection own = Tree.ownConnection(url);
        if (own == null) {
            throw refusal(url);
        }
        return own;
    }

    @Override
    protected URLConnection openConnection(URL url, Proxy proxy) throws IOException {
        return openConnection(url);
    }
}
