import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.InvalidClassException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.net.ProxySelector;
import java.net.URI;
import java.security.KeyStore;
import java.security.cert.CertPathValidator;
import java.security.cert.CertPathValidatorException;
import java.security.cert.CertificateFactory;
import java.security.cert.PKIXParameters;
import java.security.cert.TrustAnchor;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.logging.Logger;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Shows the effects of the JDK's configuration files. */
public class Configured {
    static String deserialize() throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(new ArrayList<String>());
        try {
            return "" + new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))
                    .readObject();
        } catch (InvalidClassException refusal) {
            return refusal.getMessage();
        }
    }

    static String parseDeepDocument() throws Exception {
        byte[] document = "<a><b><c/></b></a>".getBytes();
        try {
            SAXParserFactory.newInstance().newSAXParser()
                    .parse(new ByteArrayInputStream(document), new DefaultHandler());
            return "parsed";
        } catch (SAXException refusal) {
            return refusal.getMessage().substring(0, 12);
        }
    }

    static String validate(KeyStore store, String root) throws Exception {
        X509Certificate anchor = (X509Certificate) store.getCertificate(root);
        PKIXParameters parameters = new PKIXParameters(Set.of(new TrustAnchor(anchor, null)));
        parameters.setRevocationEnabled(false);
        try {
            CertPathValidator.getInstance("PKIX").validate(CertificateFactory.getInstance("X.509")
                    .generateCertPath(List.of(store.getCertificate("under " + root))), parameters);
            return "valid";
        } catch (CertPathValidatorException refusal) {
            return "refused for " + refusal.getReason();
        }
    }

    public static void main(String[] args) throws Exception {
        KeyStore store = KeyStore.getInstance(new File("keys"), "changeit".toCharArray());
        System.out.println("limit: " + deserialize());
        System.out.println("limit: " + parseDeepDocument());
        System.out.println("limit: " + validate(store, "public") + ", " + validate(store, "private"));
        System.out.println(ProxySelector.getDefault().select(URI.create("http://example.org/")));
        System.out.println(Logger.getLogger("").getLevel());
    }
}
