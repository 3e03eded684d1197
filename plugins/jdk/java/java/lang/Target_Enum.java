package java.lang;

import aotc.jdk.Heap;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

@TargetClass(Enum.class)
@Since(21)
final class Target_Enum {
    /** The JDK's copy of the hash would keep initialisers that use it from the build. */
    @Substitute
    @TargetElement(name = "hashCode")
    int identityHash() {
        return Heap.identityHash(this);
    }
}
