package java.net;

import aotc.jdk.Effect;
import aotc.jdk.Effects;

/** The URL handlers that need HTTP, TLS or archives: see plugins/jdk/optional/parts.c. */
abstract class ConnectingHandlers {
    private static ConnectingHandlers included;

    @Effects(Effect.NEVER_INLINE)
    private static void need() {}

    /** The handler of http, https or jar. In a program that opens no URL, it only parses. */
    static URLStreamHandler of(String protocol) {
        if (included != null) {
            return included.make(protocol);
        }
        return switch (protocol) {
            case "http" -> new UnconnectedHandler(80);
            case "https" -> new UnconnectedHandler(443);
            default ->
                    new sun.net.www.protocol.jar.Handler() {
                        @Override
                        protected URLConnection openConnection(URL url) {
                            throw UnconnectedHandler.refusal(url);
                        }
                    };
        };
    }

    abstract URLStreamHandler make(String protocol);

    private static final class Included extends ConnectingHandlers {
        @Override
        URLStreamHandler make(String protocol) {
            return switch (protocol) {
                case "http" -> new sun.net.www.protocol.http.Handler();
                case "https" -> new sun.net.www.protocol.https.Handler();
                default -> new sun.net.www.protocol.jar.Handler();
            };
        }
    }
}
