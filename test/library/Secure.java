import java.io.File;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.security.MessageDigestSpi;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.Security;
import java.util.Arrays;
import java.util.HexFormat;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.TrustManagerFactory;

/**
 * Digests, ciphers and a provider of its own, and both of the JDK's HTTPS clients against the
 * example service. It runs that service too, so that one image serves for both ends.
 */
public class Secure {
    /** Nothing names this class: its provider spells the name backwards. */
    public static class Sum extends MessageDigestSpi {
        private byte sum;

        @Override
        protected void engineUpdate(byte next) {
            sum += next;
        }

        @Override
        protected void engineUpdate(byte[] bytes, int start, int count) {
            for (int i = start; i < start + count; i++) {
                engineUpdate(bytes[i]);
            }
        }

        @Override
        protected byte[] engineDigest() {
            return new byte[] {sum};
        }

        @Override
        protected void engineReset() {
            sum = 0;
        }
    }

    static class Sums extends Provider {
        private static final long serialVersionUID = 1;

        Sums() {
            super("Sums", "1", "adds bytes");
            put("MessageDigest.SUM", new StringBuilder("muS$eruceS").reverse().toString());
        }
    }

    static void algorithms() throws Exception {
        Security.addProvider(new Sums());
        System.out.println(Arrays.toString(Security.getProviders()));
        for (String name : new String[] {"MD5", "SHA-256", "SHA3-512", "SUM"}) {
            byte[] digest = MessageDigest.getInstance(name).digest(name.getBytes());
            System.out.println(HexFormat.of().formatHex(digest));
        }
        Cipher cipher = Cipher.getInstance("AES");
        cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(new byte[32], "AES"));
        System.out.println(HexFormat.of().formatHex(cipher.doFinal(new byte[20])));
        System.out.println(new SecureRandom().getAlgorithm());
        System.out.println(SecureRandom.getInstance("DRBG").nextInt(1));
    }

    static SSLContext trusting(File keys) throws Exception {
        TrustManagerFactory trusted = TrustManagerFactory.getInstance("PKIX");
        trusted.init(KeyStore.getInstance(keys, System.getenv("NOTES_PASSWORD").toCharArray()));
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trusted.getTrustManagers(), null);
        return context;
    }

    static void ask(URI note, SSLContext context) throws Exception {
        HttpClient client = HttpClient.newBuilder().sslContext(context).build();
        for (String method : "DELETE PUT GET POST".split(" ")) {
            var body = BodyPublishers.ofString(method.equals("PUT") ? "two pints" : "");
            HttpRequest request = HttpRequest.newBuilder(note).method(method, body).build();
            var response = client.send(request, BodyHandlers.ofString());
            System.out.println(method + " " + response.statusCode() + " " + response.body());
        }

        var connection = (HttpsURLConnection) note.toURL().openConnection();
        connection.setSSLSocketFactory(context.getSocketFactory());
        System.out.println(new String(connection.getInputStream().readAllBytes()));
        try {
            note.toURL().openStream().close();
        } catch (SSLException refused) {
            System.out.println("the system's roots do not vouch for it");
        }
    }

    public static void main(String[] arguments) throws Exception {
        if (arguments[0].equals("serve")) {
            Notes.main(Arrays.copyOfRange(arguments, 1, arguments.length));
        } else {
            algorithms();
            ask(URI.create(arguments[1]), trusting(new File(arguments[0])));
        }
    }
}
