package java.util.concurrent.atomic;

import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

@TargetClass(AtomicLong.class)
final class Target_AtomicLong {
    @Native
    @TargetElement(name = "VMSupportsCS8")
    static boolean hasAtomicLongs() {
        return true;
    }
}
