package aotc.jdk.foreign;

import aotc.jdk.LibraryLoader;
import aotc.jdk.Redirect;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;

/** All that System.load has loaded counts as the caller's loader's. */
@TargetClass(className = "java.lang.foreign.SymbolLookup")
@Since(21)
final class Target_SymbolLookup {
    @Before(25)
    @Redirect("jdk.internal.access.JavaLangAccess.findNative")
    static long find(Object access, ClassLoader loader, String name) {
        return LibraryLoader.addressOf(name);
    }

    @Since(25)
    @Redirect("jdk.internal.access.JavaLangAccess.nativeLibrariesFor")
    static Object librariesOf(Object access, ClassLoader loader) {
        return null;
    }

    @Since(25)
    @Redirect("jdk.internal.loader.NativeLibraries.find")
    static long find(Object libraries, String name) {
        return LibraryLoader.addressOf(name);
    }
}
