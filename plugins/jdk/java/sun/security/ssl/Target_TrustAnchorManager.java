package sun.security.ssl;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

/** Opens the loading of a trust store. */
@TargetClass(className = "sun.security.ssl.TrustStoreManager$TrustAnchorManager")
final class Target_TrustAnchorManager {
    @Alias
    native java.security.KeyStore getKeyStore(Target_TrustStoreDescriptor named) throws Exception;
}
