package jdk.internal.misc;

import aotc.jdk.Build;
import aotc.jdk.Identity;
import aotc.jdk.Platform;
import aotc.jdk.Redirect;
import aotc.substitute.Before;
import aotc.substitute.Native;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import jdk.internal.loader.ClassLoaders;

/** An image is fully booted from its first instruction. */
@TargetClass(VM.class)
final class Target_VM {
    private static final int SYSTEM_BOOTED = 4;
    private static final int CLASS_VERSION_OF_RELEASE_0 = 44;

    @Native
    static void initialize() {}

    @Substitute
    static int initLevel() {
        return SYSTEM_BOOTED;
    }

    @Substitute
    static void awaitInitLevel(int level) {}

    @Native
    static long getuid() {
        return Identity.ids()[Identity.USER];
    }

    @Native
    static long geteuid() {
        return Identity.ids()[Identity.EFFECTIVE_USER];
    }

    @Native
    static long getgid() {
        return Identity.ids()[Identity.GROUP];
    }

    @Native
    static long getegid() {
        return Identity.ids()[Identity.EFFECTIVE_GROUP];
    }

    @Redirect("jdk.internal.misc.VM.classFileMajorVersion")
    @Before(25)
    static int newestClassVersion() {
        return Runtime.version().feature() + CLASS_VERSION_OF_RELEASE_0;
    }

    @Substitute
    static boolean isBooted() {
        return true;
    }

    @Substitute
    static boolean isModuleSystemInited() {
        return true;
    }

    @Substitute
    static String getSavedProperty(String key) {
        return SystemProperties.initial(key);
    }

    @Substitute
    static long maxDirectMemory() {
        return Platform.directMemoryLimit();
    }

    @Native
    static ClassLoader latestUserDefinedLoader0() {
        ClassLoader found = Build.isOpen() ? Frames.nearestUserLoader() : null;
        return found != null ? found : ClassLoaders.appClassLoader();
    }

    /** The nanoseconds since a second, or -1 when that is more than 2^32 seconds away. */
    @Native
    static long getNanoTimeAdjustment(long second) {
        long now = Platform.wallTime();
        long distance = Math.floorDiv(now, 1_000_000_000) - second;
        return Math.abs(distance) >= 1L << 32 ? -1 : now - second * 1_000_000_000;
    }

    @Native
    static String[] getRuntimeArguments() {
        return new String[0];
    }

    @Substitute
    @Since(21)
    static boolean isJavaLangInvokeInited() {
        return true;
    }
}
