package sun.security.util;

import aotc.jdk.Embedded;
import aotc.jdk.Packed;
import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.io.ByteArrayInputStream;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.HashSet;
import java.util.Set;
import javax.security.auth.x500.X500Principal;

/** The roots that the JDK ships as its own, to which rules with "jdkCA" apply. */
@TargetClass(AnchorCertificates.class)
final class Target_AnchorCertificates {
    @Alias private static Set<X500Principal> certIssuers;
    @Alias private static Set<String> certs;

    @Substitute
    @TargetElement(name = "<clinit>")
    private static void initialize() throws CertificateException {
        certs = new HashSet<>();
        certIssuers = new HashSet<>();
        byte[] roots = Embedded.find("the JDK's roots");
        if (roots == null) {
            return;
        }
        var in = new ByteArrayInputStream(Packed.expand(roots, 0));
        for (Certificate root : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
            certs.add(key((X509Certificate) root));
            certIssuers.add(((X509Certificate) root).getSubjectX500Principal());
        }
    }

    @Substitute
    static boolean contains(X509Certificate root) {
        return certs.contains(key(root));
    }

    private static String key(X509Certificate root) {
        try {
            return new String(root.getEncoded(), java.nio.charset.StandardCharsets.ISO_8859_1);
        } catch (CertificateException malformed) {
            return null;
        }
    }
}
