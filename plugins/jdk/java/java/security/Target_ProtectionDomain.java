package java.security;

import aotc.jdk.Redirect;
import aotc.substitute.Before;
import aotc.substitute.TargetClass;

@TargetClass(ProtectionDomain.class)
@Before(25)
final class Target_ProtectionDomain {
    /** The property matters only to permission checks. */
    @Redirect("sun.security.action.GetPropertyAction.privilegedGetProperty")
    static final String FILE_PERMISSION_COMPATIBILITY = "false";

    /** A description lists the domain's own permissions, and none of a policy's. */
    @Redirect("java.security.Policy.isSet")
    static final boolean HAS_POLICY = false;
}
