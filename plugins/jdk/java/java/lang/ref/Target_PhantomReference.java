package java.lang.ref;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(PhantomReference.class)
final class Target_PhantomReference {
    @Alias Object referent;

    @Substitute
    boolean refersTo0(Object object) {
        return referent == object;
    }
}
