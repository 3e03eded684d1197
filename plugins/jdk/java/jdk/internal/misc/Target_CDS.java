package jdk.internal.misc;

import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

/** There is no class-data archive. */
@TargetClass(CDS.class)
final class Target_CDS {
    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {}

    @Native
    static void initializeFromArchive(Class<?> type) {}

    @Native
    static long getRandomSeedForDumping() {
        return 0;
    }
}
