package java.io;

import aotc.jdk.Redirect;
import aotc.substitute.Before;
import aotc.substitute.TargetClass;

/** Canonical paths are never cached, which is the default. */
@TargetClass(FileSystem.class)
@Before(21)
final class Target_FileSystem {
    @Redirect("java.io.FileSystem.getBooleanProperty")
    static final boolean USE_CACHES = false;
}
