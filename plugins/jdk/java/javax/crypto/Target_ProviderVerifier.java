package javax.crypto;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/**
 * OpenJDK checks no signatures here. It only opens a jar's URL for exemptions from a limited
 * policy, and that would bring HTTP and TLS into every image with a cipher.
 */
@TargetClass(ProviderVerifier.class)
final class Target_ProviderVerifier {
    @Substitute
    void verify() {}
}
