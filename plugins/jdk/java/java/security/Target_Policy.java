package java.security;

import aotc.jdk.Redirect;
import aotc.jdk.Unsupported;
import aotc.substitute.Before;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import sun.security.util.Debug;

/** The default policy would bring in certificates, and with them every security provider. */
@TargetClass(className = "java.security.Policy")
@Before(25)
@SuppressWarnings("removal")
final class Target_Policy {
    @Redirect("sun.security.util.Debug.getInstance")
    static final Debug NO_DEBUGGING = null;

    @Substitute
    static Policy loadPolicyProvider() {
        throw Unsupported.error("the default security policy");
    }
}
