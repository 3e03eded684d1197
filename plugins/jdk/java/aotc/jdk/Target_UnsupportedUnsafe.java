package aotc.jdk;

import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.reflect.Field;

/** As on java with --sun-misc-unsafe-memory-access=allow. */
@TargetClass(className = "sun.misc.Unsafe")
@Since(25)
final class Target_UnsupportedUnsafe {
    @Substitute
    private static void beforeMemoryAccess() {}

    // The state of the warning, which would keep the initialiser from the build.

    @Redirect("sun.misc.Unsafe$MemoryAccessOption.value")
    static final Object NO_OPTION = null;

    @Redirect(value = "java.lang.Class.getDeclaredField", in = "<clinit>")
    static final Field NO_FIELD = null;

    @Redirect(value = "jdk.internal.misc.Unsafe.staticFieldBase", in = "<clinit>")
    static final Object NO_BASE = null;

    @Redirect(value = "jdk.internal.misc.Unsafe.staticFieldOffset", in = "<clinit>")
    static final long NO_OFFSET = 0;
}
