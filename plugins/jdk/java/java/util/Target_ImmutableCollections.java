package java.util;

import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;

/**
 * Gives immutable sets and maps a constant salt, so that initialisers can make them at build time.
 * Their order, which java changes from run to run, is then the same in every run.
 */
@TargetClass(ImmutableCollections.class)
final class Target_ImmutableCollections {
    @Redirect("jdk.internal.misc.CDS.getRandomSeedForDumping")
    static final long SEED = 1;
}
