package aotc.jdk.foreign;

import aotc.jdk.SharedLibraries;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(className = "jdk.internal.loader.RawNativeLibraries")
@Since(21)
final class Target_RawNativeLibraries {
    @Native
    static boolean load0(Library library, String name) {
        library.handle = SharedLibraries.open(name);
        return library.handle != 0;
    }

    @Native
    static void unload0(String name, long handle) {
        SharedLibraries.close(handle);
    }

    @TargetClass(className = "jdk.internal.loader.RawNativeLibraries$RawNativeLibraryImpl")
    @Since(21)
    static final class Library {
        @Alias long handle;

        @Substitute
        long find(String symbol) {
            return SharedLibraries.find(handle, symbol);
        }
    }
}
