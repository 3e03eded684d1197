package jdk.internal.misc;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

/** A JVM overwrites these after their initialiser has run. */
@TargetClass(UnsafeConstants.class)
final class Target_UnsafeConstants {
    @Alias static int ADDRESS_SIZE0;
    @Alias static boolean UNALIGNED_ACCESS;

    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {
        ADDRESS_SIZE0 = Long.BYTES;
        UNALIGNED_ACCESS = true;
    }
}
