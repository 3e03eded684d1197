package sun.net.www.protocol.mailto;

import aotc.jdk.Unsupported;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.net.URL;
import java.net.URLConnection;

/** Keeps the mail client out of an image that only handles mail URLs. */
@TargetClass(Handler.class)
final class Target_Handler {
    @Substitute
    public URLConnection openConnection(URL url) {
        throw Unsupported.error("opening a URL of the protocol mailto");
    }
}
