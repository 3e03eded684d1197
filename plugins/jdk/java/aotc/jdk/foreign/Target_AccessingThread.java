package aotc.jdk.foreign;

import aotc.substitute.Inject;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;

@TargetClass(Thread.class)
@Since(21)
final class Target_AccessingThread {
    /** See {@link Sessions}. */
    @Inject int sharedAccess;
}
