package java.security;

import aotc.jdk.Redirect;
import aotc.jdk.Unsupported;
import aotc.substitute.TargetClass;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

/** Reads more security properties only from a file, so that it reaches no network protocol. */
@TargetClass(Security.class)
final class Target_Security {
    @Redirect("java.net.URL.openStream")
    static InputStream open(URL url) throws IOException {
        if (!url.getProtocol().equals("file")) {
            throw Unsupported.error("java.security.properties that are not in a file");
        }
        return new FileInputStream(sun.net.www.ParseUtil.decode(url.getPath()));
    }
}
