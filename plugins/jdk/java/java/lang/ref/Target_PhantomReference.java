package java.lang.ref;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(PhantomReference.class)
final class Target_PhantomReference {
    @Substitute
    boolean refersTo0(Object object) {
        return References.referentOf(this) == object;
    }
}
