package aotc.reflect;

import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.TargetClass;
import java.net.URL;
import java.net.URLStreamHandler;
import java.util.Hashtable;

@TargetClass(URL.class)
final class Target_URL {
    @Alias static Hashtable<String, URLStreamHandler> handlers;

    @Alias private String protocol, host, file, path;
    @Alias private int port, hashCode;
    @Alias private URLStreamHandler handler;

    /** A resource's URL. The public constructors would bring in every other protocol. */
    @Inject
    Target_URL(String path, ResourceHandler handler) {
        this.protocol = ResourceHandler.PROTOCOL;
        this.host = "";
        this.port = -1;
        this.file = path;
        this.path = path;
        this.handler = handler;
        this.hashCode = -1;
        // The URL may now be turned into text, and back.
        handlers.putIfAbsent(protocol, handler);
    }
}
