package sun.security.util;

import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;

/** TLS's log would hear only of a damaged list of suffixes, and it brings certificates with it. */
@TargetClass(className = "sun.security.util.DomainName$Rules")
final class Target_DomainName_Rules {
    @Redirect("sun.security.ssl.SSLLogger.isOn")
    static final boolean LOGS = false;
}
