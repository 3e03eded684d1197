package java.nio;

import aotc.jdk.Redirect;
import aotc.jdk.Stable;
import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

/** Lets the build initialise this class, and so those of the direct buffers. */
@TargetClass(Bits.class)
final class Target_Bits {
    /** The first reservation asks for the limit again. */
    @Redirect(value = "jdk.internal.misc.VM.maxDirectMemory", in = "<clinit>")
    static final long NO_LIMIT_YET = 0;

    @Alias @Stable private static boolean UNALIGNED;
}
