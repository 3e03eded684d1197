package java.lang.ref;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

@TargetClass(Cleaner.class)
final class Target_Cleaner {
    /** Makes a cleaner without a thread. */
    @Alias
    Target_Cleaner() {}
}
