package java.lang.invoke;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.Objects;

@TargetClass(CallSite.class)
@Effects(Effect.HIDDEN)
final class Target_CallSite {
    @Alias(mutable = true)
    MethodHandle target;

    /** No compiled code depends on a target. */
    @Redirect("java.lang.invoke.MethodHandleNatives$CallSiteContext.make")
    @Before(21)
    static Object makeContext(CallSite site) {
        return null;
    }

    @Substitute
    private MethodHandle makeUninitializedCallSite(MethodType type) {
        return Handles.make(
                Objects.requireNonNull(type),
                arguments -> {
                    throw new IllegalStateException("uninitialized call site");
                });
    }

    @Substitute
    MethodHandle makeDynamicInvoker() {
        CallSite site = (CallSite) (Object) this;
        return Handles.make(
                site.type(), arguments -> Handles.codeOf(site.getTarget()).run(arguments));
    }
}
