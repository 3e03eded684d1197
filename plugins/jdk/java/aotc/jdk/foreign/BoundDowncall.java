package aotc.jdk.foreign;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import java.lang.invoke.Code;
import java.lang.invoke.Handles;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.ref.Reference;

/**
 * A downcall of one function. If that is plain, a site whose type is the handle's calls the function
 * itself, with the steps below: see plugins/jdk/foreign/downcalls.c.
 */
@Effects(Effect.HIDDEN)
final class BoundDowncall implements Code {
    private final Downcall call;
    private final Target_Segment function;
    private final long address;

    /** Null unless the call is plain. */
    private final MethodType plainType;

    /** Null if the function's library is never unloaded. */
    private final Target_Segment transientFunction;

    private BoundDowncall(Downcall call, Target_Segment function, MethodType type) {
        this.call = call;
        this.function = function;
        address = Segments.startOf(function);
        plainType = call.isPlain() && function instanceof Target_Segment.InMemory ? type : null;
        transientFunction = function.scope instanceof Target_Session.Global ? null : function;
    }

    static MethodHandle handle(MethodHandle unbound, Target_Segment function) {
        MethodType type = unbound.type().dropParameterTypes(0, 1);
        return Handles.of(type, new BoundDowncall((Downcall) Handles.codeOf(unbound), function, type));
    }

    @Override
    public Object run(Object[] values) {
        return call.call(function, values);
    }

    /** Keeps the segment's session open. Where that fails, {@link #run} will say why. */
    @Effects(Effect.ALWAYS_INLINE)
    static boolean hold(Object segment) {
        return segment instanceof Target_Segment.InMemory memory
                && (memory.scope instanceof Target_Session.Global || acquire(memory.scope));
    }

    private static boolean acquire(Target_Session session) {
        try {
            session.acquire0();
            return true;
        } catch (RuntimeException closed) {
            return false;
        }
    }

    @Effects(Effect.ALWAYS_INLINE)
    static void release(Object segment) {
        Target_Session session = ((Target_Segment) segment).scope;
        if (!(session instanceof Target_Session.Global)) {
            session.release0();
        }
        Reference.reachabilityFence(session);
    }

    @Effects(Effect.ALWAYS_INLINE)
    boolean holdFor(MethodType siteType) {
        return siteType == plainType && (transientFunction == null || hold(transientFunction));
    }

    @Effects(Effect.ALWAYS_INLINE)
    void releaseFunction() {
        if (transientFunction != null) {
            release(transientFunction);
        }
    }

    @Effects(Effect.ALWAYS_INLINE)
    Target_Layout resultLayout() {
        return call.signature.result.layout;
    }
}
