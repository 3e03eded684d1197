package sun.security.ssl;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;
import java.io.File;

/** Opens the trust store that the properties name. */
@TargetClass(className = "sun.security.ssl.TrustStoreManager$TrustStoreDescriptor")
final class Target_TrustStoreDescriptor {
    @Alias String storeName;
    @Alias File storeFile;
}
