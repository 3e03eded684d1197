package sun.security.provider;

import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;
import java.lang.invoke.VarHandle;

/** Its accesses have exactly the handles' types, so that need not be checked. */
@TargetClass(className = "sun.security.provider.ByteArrayAccess$LE")
final class Target_ByteArrayAccess_LE {
    @Redirect("java.lang.invoke.VarHandle.withInvokeExactBehavior")
    static VarHandle unchecked(VarHandle handle) {
        return handle;
    }
}
