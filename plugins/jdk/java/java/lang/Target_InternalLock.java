package java.lang;

import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

@TargetClass(className = "jdk.internal.misc.InternalLock")
@Since(21)
@Before(25)
final class Target_InternalLock {
    @Alias
    Target_InternalLock() {}

    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {}

    @Substitute
    static Target_InternalLock newLockOrNull() {
        PinningRemedies remedies = PinningRemedies.get();
        return remedies == null ? null : remedies.newLock();
    }

    @Substitute
    static Object newLockOr(Object monitor) {
        Object lock = newLockOrNull();
        return lock != null ? lock : monitor;
    }
}
