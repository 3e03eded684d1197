package jdk.internal.ref;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.concurrent.ThreadFactory;

@TargetClass(CleanerImpl.class)
final class Target_CleanerImpl {
    /** Its queue stays empty while referents are strong, so a cleaner needs no thread. */
    @Substitute
    void start(java.lang.ref.Cleaner cleaner, ThreadFactory factory) {}
}
