package java.util;

import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;
import java.lang.reflect.Field;
import jdk.internal.misc.Unsafe;

/** Its initialiser finds the offset of a field without reflection. */
@TargetClass(Random.class)
final class Target_Random {
    @Redirect("java.lang.Class.getDeclaredField")
    static final Field NO_FIELD = null;

    @Redirect("jdk.internal.misc.Unsafe.objectFieldOffset")
    static long seedOffset(Unsafe unsafe, Field unused) {
        return unsafe.objectFieldOffset(Random.class, "seed");
    }
}
