package javax.security.auth.x500;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;
import sun.security.x509.X500Name;

/** Opens a principal's name. */
@SuppressWarnings("exports")
@TargetClass(X500Principal.class)
public final class Target_X500Principal {
    @Alias public X500Name thisX500Name;

    @Alias
    public Target_X500Principal(X500Name name) {}
}
