import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.security.Security;
import java.util.Arrays;
import java.util.HexFormat;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.TrustManagerFactory;

/** Digests and ciphers, and both of the JDK's HTTPS clients against its own server on loopback. */
public class Secure {
    static final char[] PASSWORD = "of the test".toCharArray();

    static void algorithms() throws Exception {
        System.out.println(Arrays.toString(Security.getProviders()));
        for (String name : new String[] {"MD5", "SHA-256", "SHA3-512"}) {
            System.out.println(HexFormat.of().formatHex(MessageDigest.getInstance(name).digest()));
        }
        Cipher cipher = Cipher.getInstance("AES");
        cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(new byte[32], "AES"));
        System.out.println(HexFormat.of().formatHex(cipher.doFinal(new byte[20])));
        System.out.println(new SecureRandom().getAlgorithm());
        System.out.println(SecureRandom.getInstance("DRBG").nextInt(1));
    }

    static SSLContext contextOf(File keys) throws Exception {
        KeyStore store = KeyStore.getInstance(keys, PASSWORD);
        KeyManagerFactory own = KeyManagerFactory.getInstance("PKIX");
        own.init(store, PASSWORD);
        TrustManagerFactory trusted = TrustManagerFactory.getInstance("PKIX");
        trusted.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(own.getKeyManagers(), trusted.getTrustManagers(), null);
        return context;
    }

    static void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(exchange.getRequestURI().toString().getBytes());
        }
    }

    static void ask(URI place, SSLContext context) throws Exception {
        var connection = (HttpsURLConnection) place.resolve("/old").toURL().openConnection();
        connection.setSSLSocketFactory(context.getSocketFactory());
        System.out.println(new String(connection.getInputStream().readAllBytes()));

        HttpClient client = HttpClient.newBuilder().sslContext(context).build();
        HttpRequest request = HttpRequest.newBuilder(place.resolve("/new")).build();
        System.out.println(client.send(request, HttpResponse.BodyHandlers.ofString()).body());
        try {
            place.toURL().openStream().close();
        } catch (SSLException refused) {
            System.out.println("the system's roots do not vouch for it");
        }
    }

    public static void main(String[] arguments) throws Exception {
        algorithms();
        SSLContext context = contextOf(new File(arguments[0]));
        var anyPort = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        HttpsServer server = HttpsServer.create(anyPort, 0);
        server.setHttpsConfigurator(new HttpsConfigurator(context));
        server.createContext("/", Secure::answer);
        server.start();
        try {
            ask(URI.create("https://127.0.0.1:" + server.getAddress().getPort()), context);
        } finally {
            server.stop(0);
        }
    }
}
