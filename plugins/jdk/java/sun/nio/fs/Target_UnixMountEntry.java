package sun.nio.fs;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

/** Lets a row of the mount table be filled in. */
@TargetClass(UnixMountEntry.class)
final class Target_UnixMountEntry {
    @Alias byte[] name;
    @Alias byte[] dir;
    @Alias byte[] fstype;
    @Alias byte[] opts;

    @Alias
    Target_UnixMountEntry() {}
}
