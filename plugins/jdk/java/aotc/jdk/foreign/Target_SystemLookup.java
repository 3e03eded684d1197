package aotc.jdk.foreign;

import aotc.jdk.Redirect;
import aotc.jdk.SharedLibraries;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.Optional;

@TargetClass(className = "jdk.internal.foreign.SystemLookup")
@Since(21)
final class Target_SystemLookup {
    /** A search of libm goes on in libc, which now has the functions of libdl too. */
    private static long library;

    @Redirect("jdk.internal.foreign.SystemLookup.makeSystemLookup")
    static Object skipLoading() {
        return null;
    }

    @Substitute
    Optional<Object> find(String name) {
        if (library == 0) {
            library = SharedLibraries.open("libm.so.6");
        }
        long address = name.indexOf('\0') < 0 ? SharedLibraries.find(library, name) : 0;
        return address == 0 ? Optional.empty() : Optional.of(Target_Utils.longToAddress(address, 0, 1));
    }
}
