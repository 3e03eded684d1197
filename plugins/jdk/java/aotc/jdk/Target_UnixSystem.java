package aotc.jdk;

import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.util.Arrays;

@TargetClass(className = "com.sun.security.auth.module.UnixSystem")
final class Target_UnixSystem {
    @Alias String username;
    @Alias long uid;
    @Alias long gid;
    @Alias long[] groups;

    @Native
    private void getUnixInfo() {
        long[] ids = Identity.ids();
        uid = ids[Identity.USER];
        gid = ids[Identity.GROUP];
        groups = Arrays.copyOfRange(ids, Identity.FIRST_SUPPLEMENTARY, ids.length);
        byte[] name = new Account(false, null, (int) uid).name;
        username = name == null ? null : new String(name, ProcessLocale.charset());
    }
}
