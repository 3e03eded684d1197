package sun.nio.fs;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

/** Lets the dispatcher fill in a file store's sizes. */
@TargetClass(UnixFileStoreAttributes.class)
final class Target_UnixFileStoreAttributes {
    @Alias long f_frsize;
    @Alias long f_blocks;
    @Alias long f_bfree;
    @Alias long f_bavail;
}
