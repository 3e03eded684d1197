package sun.security.provider;

import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;
import java.lang.invoke.VarHandle;

/** Its accesses have exactly the handles' types, so that need not be checked. */
@TargetClass(className = "sun.security.provider.ByteArrayAccess$BE")
final class Target_ByteArrayAccess_BE {
    @Redirect("java.lang.invoke.VarHandle.withInvokeExactBehavior")
    static VarHandle unchecked(VarHandle handle) {
        return handle;
    }
}
