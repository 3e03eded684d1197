import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/**
 * An HTTPS service, on the loopback interface, that keeps a note at each path.
 *
 * <pre>
 * export NOTES_PASSWORD=...
 * keytool -genkeypair -keyalg EC -dname CN=notes -ext san=ip:127.0.0.1 \
 *     -keystore keys.p12 -storepass:env NOTES_PASSWORD
 * keytool -exportcert -rfc -keystore keys.p12 -storepass:env NOTES_PASSWORD -file notes.pem
 * aotc Notes.java -o notes
 * ./notes keys.p12 8443 &amp;
 * curl --cacert notes.pem -X PUT -d milk https://127.0.0.1:8443/shopping
 * curl --cacert notes.pem https://127.0.0.1:8443/shopping
 * </pre>
 */
public class Notes {
    private static final int LONGEST_NOTE = 1 << 16;

    private final Map<String, String> notes = new ConcurrentHashMap<>();

    record Reply(int status, String text) {
        static final Reply DONE = new Reply(204, "");
        static final Reply ABSENT = new Reply(404, "no such note\n");
    }

    private Reply replyTo(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        switch (exchange.getRequestMethod()) {
            case "GET":
                String note = notes.get(path);
                return note == null ? Reply.ABSENT : new Reply(200, note);
            case "PUT":
                byte[] body = exchange.getRequestBody().readNBytes(LONGEST_NOTE + 1);
                if (body.length > LONGEST_NOTE) {
                    return new Reply(413, "the note is too long\n");
                }
                notes.put(path, new String(body, StandardCharsets.UTF_8));
                return Reply.DONE;
            case "DELETE":
                return notes.remove(path) == null ? Reply.ABSENT : Reply.DONE;
            default:
                exchange.getResponseHeaders().set("Allow", "GET, PUT, DELETE");
                return new Reply(405, "");
        }
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Reply reply = replyTo(exchange);
            byte[] body = reply.text().getBytes(StandardCharsets.UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/plain; charset=utf-8");
            exchange.sendResponseHeaders(reply.status(), body.length == 0 ? -1 : body.length);
            if (body.length > 0) {
                exchange.getResponseBody().write(body);
            }
        }
    }

    private static SSLContext contextOf(File keys, char[] password)
            throws GeneralSecurityException, IOException {
        KeyManagerFactory managers = KeyManagerFactory.getInstance("PKIX");
        managers.init(KeyStore.getInstance(keys, password), password);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(managers.getKeyManagers(), null, null);
        return context;
    }

    public static void main(String[] arguments) throws GeneralSecurityException, IOException {
        String password = System.getenv("NOTES_PASSWORD");
        if (arguments.length != 2 || password == null) {
            System.err.println("usage: NOTES_PASSWORD=... notes KEY-STORE PORT");
            System.exit(2);
        }
        SSLContext context = contextOf(new File(arguments[0]), password.toCharArray());
        int port = Integer.parseInt(arguments[1]);
        var address = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
        HttpsServer server = HttpsServer.create(address, 0);
        server.setHttpsConfigurator(new HttpsConfigurator(context));
        server.setExecutor(Executors.newCachedThreadPool());
        server.createContext("/", new Notes()::serve);
        server.start();
        System.out.println("https://127.0.0.1:" + server.getAddress().getPort());
    }
}
