package java.net;

import aotc.jdk.ClassPath;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.TargetClass;

/** Looks for the application's URL handlers only where its class path declares some. */
@TargetClass(URL.class)
final class Target_URL {
    @Alias private String protocol, host, file, path;
    @Alias private int port, hashCode;
    @Alias private URLStreamHandler handler;

    /** The public constructors would bring in every other protocol. */
    @Inject
    Target_URL(String protocol, URLStreamHandler handler, String path) {
        this.protocol = protocol;
        this.host = "";
        this.port = -1;
        this.file = path;
        this.path = path;
        this.handler = handler;
        this.hashCode = -1;
    }

    @Redirect("java.net.URL.lookupViaProviders")
    static URLStreamHandler fromProviders(String protocol) {
        return ClassPath.provides("java.net.spi.URLStreamHandlerProvider")
                ? lookupViaProviders(protocol)
                : null;
    }

    @Alias
    private static native URLStreamHandler lookupViaProviders(String protocol);
}
