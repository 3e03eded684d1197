package java.lang.ref;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Intrinsic;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import jdk.internal.access.SharedSecrets;

/** The collector clears referents, and {@link PendingReferences} does what follows from that. */
@TargetClass(Reference.class)
final class Target_Reference {
    @Alias Object referent;
    @Alias volatile ReferenceQueue<?> queue;

    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {
        SharedSecrets.setJavaLangRefAccess(new PendingReferences());
    }

    /**
     * A program that never looks at a queue must not pile up pending references. Were this inlined,
     * the optimiser could put off making the reference until after a collection.
     */
    @Substitute
    @Effects(Effect.NEVER_INLINE)
    Target_Reference(Object referent, ReferenceQueue<?> queue) {
        this.referent = referent;
        this.queue = queue == null ? Target_ReferenceQueue.NULL : queue;
        if (queue != null) {
            PendingReferences.process();
        }
    }

    @Substitute
    Object get() {
        return References.referentOf(this);
    }

    @Native
    boolean refersTo0(Object object) {
        return References.referentOf(this) == object;
    }

    @Native
    void clear0() {
        referent = null;
    }

    @Substitute
    boolean isEnqueued() {
        PendingReferences.process();
        return queue == ReferenceQueue.ENQUEUED;
    }

    @Alias
    native void enqueueFromPending();

    @Substitute
    @Intrinsic("keep_alive")
    static native void reachabilityFence(Object object);
}
