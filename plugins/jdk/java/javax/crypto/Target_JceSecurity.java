package javax.crypto;

import aotc.jdk.Unsupported;
import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.security.Security;

/** Gives the policy that the JDK's files for "unlimited" state, which is its default. */
@TargetClass(JceSecurity.class)
final class Target_JceSecurity {
    @Alias private static CryptoPermissions defaultPolicy;

    @Substitute
    private static void setupJurisdictionPolicies() {
        String policy = Security.getProperty("crypto.policy");
        if (policy != null && !policy.equals("unlimited")) {
            throw Unsupported.error("the crypto.policy " + policy);
        }
        defaultPolicy = new CryptoPermissions();
        defaultPolicy.add(CryptoAllPermission.INSTANCE);
    }
}
