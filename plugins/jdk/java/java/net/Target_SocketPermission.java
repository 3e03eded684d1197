package java.net;

import aotc.substitute.Alias;
import aotc.substitute.Delete;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

/** No security manager ever compares these, which would need the name service. */
@TargetClass(SocketPermission.class)
final class Target_SocketPermission {
    @Alias private int mask;

    @Substitute
    @TargetElement(name = "<clinit>")
    private static void initialize() {}

    @Substitute
    private void init(String host, int actions) {
        mask = actions;
    }

    @Delete
    public native boolean implies(java.security.Permission other);

    @Delete
    @Override
    public native boolean equals(Object other);

    @Delete
    @Override
    public native int hashCode();
}
