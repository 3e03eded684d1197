package java.net;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Maker;
import java.io.IOException;

/** The URL handlers that need HTTP, TLS or archives: see plugins/jdk/optional/parts.c. */
abstract class ConnectingHandlers {
    private static ConnectingHandlers included;

    @Effects(Effect.NEVER_INLINE)
    private static void need() {}

    private static boolean isIncluded() {
        return included != null || (included = Maker.lateWorker(ConnectingHandlers.class)) != null;
    }

    /** The handler of http or https. In a program that opens no URL, it only parses. */
    static URLStreamHandler of(boolean isSecure) {
        return isIncluded() ? included.make(isSecure) : new UnconnectedHandler(isSecure ? 443 : 80);
    }

    static URLConnection openJar(JarHandler handler, URL url) throws IOException {
        if (!isIncluded()) {
            throw UnconnectedHandler.refusal(url);
        }
        return included.open(handler, url);
    }

    abstract URLStreamHandler make(boolean isSecure);

    abstract URLConnection open(JarHandler handler, URL url) throws IOException;

    private static final class Included extends ConnectingHandlers {
        @Override
        URLStreamHandler make(boolean isSecure) {
            return isSecure ? new sun.net.www.protocol.https.Handler() : new sun.net.www.protocol.http.Handler();
        }

        @Override
        URLConnection open(JarHandler handler, URL url) throws IOException {
            return handler.openArchive(url);
        }
    }
}
