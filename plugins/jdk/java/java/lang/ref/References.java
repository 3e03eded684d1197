package java.lang.ref;

import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import jdk.internal.misc.Unsafe;

/** Shows the collector what a reference is. */
public final class References {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();
    private static final long REFERENT = UNSAFE.objectFieldOffset(Reference.class, "referent");

    private References() {}

    /** Referents are strong until this has run. */
    public static void describe() {
        describeFields(
                (int) REFERENT,
                (int) UNSAFE.objectFieldOffset(Reference.class, "queue"),
                (int) UNSAFE.objectFieldOffset(Reference.class, "next"),
                Target_ReferenceQueue.NULL);
        // In the order of runtime/interface.h.
        Class<?>[] kinds = {
            SoftReference.class, WeakReference.class, FinalReference.class, PhantomReference.class
        };
        for (int kind = 0; kind < kinds.length; kind++) {
            addKind(kind, Classes.typeIdOf(kinds[kind]));
        }
    }

    /** Any safepoint may clear it, so no earlier load or store may stand for this one. */
    public static Object referentOf(Object reference) {
        return UNSAFE.getReferenceAcquire(reference, REFERENT);
    }

    @CFunction("aotc_references_describe")
    @Effects(Effect.LEAF)
    private static native void describeFields(int referent, int queue, int next, Object noQueue);

    @CFunction("aotc_references_add_kind")
    @Effects(Effect.LEAF)
    private static native void addKind(int kind, int typeId);
}
