package sun.nio.fs;

import aotc.jdk.ExplicitCleanup;
import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;
import java.lang.ref.Cleaner;

/** A buffer is freed by its users or when its thread ends, so it needs no cleaner thread. */
@TargetClass(NativeBuffer.class)
final class Target_NativeBuffer {
    @Redirect("jdk.internal.ref.CleanerFactory.cleaner")
    static final Cleaner NO_CLEANER = null;

    @Redirect("java.lang.ref.Cleaner.register")
    static Cleaner.Cleanable register(Cleaner unused, Object buffer, Runnable action) {
        return new ExplicitCleanup(action);
    }
}
