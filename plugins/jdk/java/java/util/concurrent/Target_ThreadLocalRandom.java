package java.util.concurrent;

import aotc.jdk.Entropy;
import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;

/** A secure seed, where one is asked for, comes straight from the kernel. */
@TargetClass(ThreadLocalRandom.class)
final class Target_ThreadLocalRandom {
    @Redirect("java.security.SecureRandom.getSeed")
    static byte[] seed(int size) {
        return Entropy.bytes(size);
    }
}
