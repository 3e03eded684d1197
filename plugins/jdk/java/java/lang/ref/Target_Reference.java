package java.lang.ref;

import aotc.jdk.Intrinsic;
import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import jdk.internal.access.SharedSecrets;

/** The collector holds referents strongly, so no thread waits for references to be cleared. */
@TargetClass(Reference.class)
final class Target_Reference {
    @Alias Object referent;

    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {
        SharedSecrets.setJavaLangRefAccess(new IdleReferenceAccess());
    }

    @Substitute
    boolean refersTo0(Object object) {
        return referent == object;
    }

    @Substitute
    void clear0() {
        referent = null;
    }

    @Substitute
    @Intrinsic("keep_alive")
    static native void reachabilityFence(Object object);
}
