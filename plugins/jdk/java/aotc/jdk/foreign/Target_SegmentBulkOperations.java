package aotc.jdk.foreign;

import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(className = "jdk.internal.foreign.SegmentBulkOperations")
@Since(25)
final class Target_SegmentBulkOperations {
    /** The size from which C does the work. Calling it costs little here, so that is every size. */
    @Substitute
    static int powerOfPropertyOr(String name, int usualPower) {
        return 0;
    }
}
