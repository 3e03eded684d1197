package java.net;

import aotc.jdk.ClassPath;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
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

    @Alias
    private static native URLStreamHandler lookupViaProviders(String protocol);
}
