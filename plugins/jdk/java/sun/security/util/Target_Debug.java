package sun.security.util;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

/** The traces of java.security.debug are off, so they reach no dates, streams or stack walks. */
@TargetClass(Debug.class)
final class Target_Debug {
    @Substitute
    @TargetElement(name = "<clinit>")
    private static void initialize() {}

    @Substitute
    public static Debug getInstance(String option, String prefix) {
        return null;
    }
}
