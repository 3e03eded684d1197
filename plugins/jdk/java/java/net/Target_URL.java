package java.net;

import aotc.jdk.ClassPath;
import aotc.jdk.Redirect;
import aotc.jdk.Unsupported;
import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Looks for the application's URL handlers only where its class path declares some. */
@TargetClass(URL.class)
final class Target_URL {
    @Redirect("java.net.URL.lookupViaProviders")
    static URLStreamHandler fromProviders(String protocol) {
        return ClassPath.provides("java.net.spi.URLStreamHandlerProvider")
                ? lookupViaProviders(protocol)
                : null;
    }

    @Substitute
    private static URLStreamHandler lookupViaProperty(String protocol) {
        if (System.getProperty("java.protocol.handler.pkgs") != null) {
            throw Unsupported.error("the property java.protocol.handler.pkgs");
        }
        return null;
    }

    @Alias
    private static native URLStreamHandler lookupViaProviders(String protocol);
}
