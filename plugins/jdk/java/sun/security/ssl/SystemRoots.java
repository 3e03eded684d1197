package sun.security.ssl;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Collection;
import java.util.List;

/** The certificates that the running system trusts, from the bundle that Linux systems keep. */
final class SystemRoots {
    private static final String[] BUNDLES = {
        "/etc/ssl/certs/ca-certificates.crt",
        "/etc/pki/tls/certs/ca-bundle.crt",
        "/etc/ssl/ca-bundle.pem",
        "/etc/ssl/cert.pem"
    };

    private static KeyStore loaded;

    private SystemRoots() {}

    /** Empty when the system has no bundle. */
    static synchronized KeyStore load() throws GeneralSecurityException, IOException {
        if (loaded == null) {
            KeyStore store = KeyStore.getInstance("JKS");
            store.load(null, null);
            for (Certificate root : read()) {
                store.setCertificateEntry("root " + store.size(), root);
            }
            loaded = store;
        }
        return loaded;
    }

    private static Collection<? extends Certificate> read()
            throws GeneralSecurityException, IOException {
        for (String bundle : BUNDLES) {
            if (new File(bundle).isFile()) {
                try (InputStream in = new BufferedInputStream(new FileInputStream(bundle))) {
                    return CertificateFactory.getInstance("X.509").generateCertificates(in);
                }
            }
        }
        return List.of();
    }
}
