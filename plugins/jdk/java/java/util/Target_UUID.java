package java.util;

import aotc.jdk.Entropy;
import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;
import java.security.SecureRandom;

/** Takes random identifiers straight from the kernel, without the security providers. */
@TargetClass(UUID.class)
final class Target_UUID {
    @Redirect("java.util.UUID$Holder.numberGenerator")
    static final SecureRandom NO_GENERATOR = null;

    @Redirect("java.security.SecureRandom.nextBytes")
    static void fill(SecureRandom unused, byte[] bytes) {
        System.arraycopy(Entropy.bytes(bytes.length), 0, bytes, 0, bytes.length);
    }
}
