package jdk.internal.util;

import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

@TargetClass(className = "jdk.internal.util.ReferencedKeyMap")
@Since(21)
final class Target_ReferencedKeyMap {
    /** No program sees such a map, and the JDK's text would bring in streams. */
    @Substitute
    @TargetElement(name = "toString")
    String describe() {
        return "ReferencedKeyMap";
    }
}
