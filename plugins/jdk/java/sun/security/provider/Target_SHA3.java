package sun.security.provider;

import aotc.jdk.Redirect;
import aotc.substitute.IfDeclared;
import aotc.substitute.TargetClass;
import java.lang.invoke.VarHandle;

/** Its accesses have exactly the handles' types, so that need not be checked. */
@TargetClass(className = "sun.security.provider.SHA3")
final class Target_SHA3 {
    @IfDeclared("asLittleEndian")
    @Redirect("java.lang.invoke.VarHandle.withInvokeExactBehavior")
    static VarHandle unchecked(VarHandle handle) {
        return handle;
    }
}
