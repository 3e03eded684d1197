package java.net;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Makes the JDK's URL handlers without reflection. */
@TargetClass(className = "java.net.URL$DefaultFactory")
final class Target_URL_DefaultFactory {
    @Substitute
    public URLStreamHandler createURLStreamHandler(String protocol) {
        return switch (protocol) {
            case "file" -> new sun.net.www.protocol.file.Handler();
            case "mailto" -> new sun.net.www.protocol.mailto.Handler();
            case "http", "https" -> ConnectingHandlers.of(protocol.equals("https"));
            case "jar" -> new JarHandler();
            case "ftp" -> new UnconnectedHandler(21);
            case "jrt", "jmod" -> new UnconnectedHandler(-1);
            default -> null;
        };
    }
}
