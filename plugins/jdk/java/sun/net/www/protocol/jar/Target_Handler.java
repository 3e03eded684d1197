package sun.net.www.protocol.jar;

import aotc.jdk.Unsupported;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.net.URL;
import java.net.URLConnection;

/** Keeps the reader of jars out of an image that only handles their URLs. */
@TargetClass(Handler.class)
final class Target_Handler {
    @Substitute
    protected URLConnection openConnection(URL url) {
        throw Unsupported.error("opening a URL of the protocol jar");
    }
}
