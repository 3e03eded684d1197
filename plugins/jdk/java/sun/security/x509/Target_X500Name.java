package sun.security.x509;

import aotc.jdk.Redirect;
import aotc.substitute.Before;
import aotc.substitute.TargetClass;
import javax.security.auth.x500.Target_X500Principal;

/** Converts between names and principals without reflection. */
@TargetClass(X500Name.class)
@Before(25)
final class Target_X500Name {
    @Redirect(value = "java.security.AccessController.doPrivileged", in = "<clinit>")
    static Object noMembers(Object unusedSearch) {
        return new Object[2];
    }

    @Redirect("java.lang.reflect.Constructor.newInstance")
    static Object principal(Object unused, Object[] name) {
        return new Target_X500Principal((X500Name) name[0]);
    }

    @Redirect("java.lang.reflect.Field.get")
    static Object name(Object unused, Object principal) {
        return ((Target_X500Principal) principal).thisX500Name;
    }
}
