package jdk.internal.util.random;

import aotc.jdk.Entropy;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Seeds come straight from the kernel, so they are secure whether or not that is asked for. */
@TargetClass(RandomSupport.class)
final class Target_RandomSupport {
    @Substitute
    private static boolean secureRandomSeedRequested() {
        return true;
    }

    @Substitute
    public static long initialSeed() {
        return Entropy.nextLong();
    }
}
