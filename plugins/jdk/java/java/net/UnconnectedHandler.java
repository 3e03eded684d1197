package java.net;

import aotc.jdk.Unsupported;

/** The handler of a protocol whose URLs can be parsed, resolved and printed, but not opened. */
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
    protected URLConnection openConnection(URL url) {
        throw refusal(url);
    }

    @Override
    protected URLConnection openConnection(URL url, Proxy proxy) {
        return openConnection(url);
    }
}
