package java.util;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

/** The JDK's own check for needless boxing is off, so collections do not reach logging. */
@TargetClass(Tripwire.class)
final class Target_Tripwire {
    @Substitute
    @TargetElement(name = "<clinit>")
    private static void initialize() {}
}
