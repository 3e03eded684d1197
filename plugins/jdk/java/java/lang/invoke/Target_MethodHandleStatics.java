package java.lang.invoke;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import jdk.internal.misc.Unsafe;

/** Its other fields are debugging switches, which would cost a look at the system properties. */
@TargetClass(MethodHandleStatics.class)
final class Target_MethodHandleStatics {
    @Alias static Unsafe UNSAFE;

    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {
        UNSAFE = Unsafe.getUnsafe();
    }
}
