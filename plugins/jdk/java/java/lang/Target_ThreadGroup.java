package java.lang;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

@TargetClass(ThreadGroup.class)
final class Target_ThreadGroup {
    /** Makes the system group. */
    @Alias
    Target_ThreadGroup() {}
}
