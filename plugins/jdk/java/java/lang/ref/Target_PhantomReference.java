package java.lang.ref;

import aotc.substitute.Native;
import aotc.substitute.TargetClass;

@TargetClass(PhantomReference.class)
final class Target_PhantomReference {
    @Native
    boolean refersTo0(Object object) {
        return References.referentOf(this) == object;
    }

    @Native
    void clear0() {
        ((Target_Reference) (Object) this).referent = null;
    }
}
