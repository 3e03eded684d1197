package java.util.concurrent;

import aotc.substitute.Before;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.security.Permission;

@TargetClass(ForkJoinPool.class)
@Before(21)
final class Target_ForkJoinPool {
    /** Nothing checks a context, and collections of permissions would bring in certificates. */
    @Substitute
    @SuppressWarnings("removal")
    static java.security.AccessControlContext contextWithPermissions(
            Permission[] permissions) {
        return null;
    }
}
