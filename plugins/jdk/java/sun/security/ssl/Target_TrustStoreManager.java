package sun.security.ssl;

import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.Set;
import sun.security.validator.TrustStoreUtil;

/** Trusts the running system's roots, unless the program names a trust store. */
@TargetClass(TrustStoreManager.class)
final class Target_TrustStoreManager {
    private static final String ANCHORS = "sun.security.ssl.TrustStoreManager$TrustAnchorManager.";

    @Redirect(ANCHORS + "getKeyStore")
    static KeyStore store(Target_TrustAnchorManager anchors, Target_TrustStoreDescriptor named)
            throws Exception {
        boolean isNamed = named.storeFile != null || named.storeName.equals("NONE");
        return isNamed ? anchors.getKeyStore(named) : SystemRoots.load();
    }

    @Redirect(ANCHORS + "getTrustedCerts")
    static Set<X509Certificate> roots(
            Target_TrustAnchorManager anchors, Target_TrustStoreDescriptor named) throws Exception {
        KeyStore store = store(anchors, named);
        return store == null ? Set.of() : TrustStoreUtil.getTrustedCerts(store);
    }
}
