package jdk.internal.ref;

import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;
import java.lang.ref.PendingReferences;
import java.util.concurrent.ThreadFactory;

@TargetClass(CleanerFactory.class)
final class Target_CleanerFactory {
    /** Opening a file must not cost a thread. */
    @Redirect("java.lang.ref.Cleaner.create")
    static java.lang.ref.Cleaner create(ThreadFactory factory) {
        return PendingReferences.newLazyCleaner(factory);
    }
}
