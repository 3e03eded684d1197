package java.lang;

import aotc.jdk.Redirect;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** The cryptographic policy extends this class, which would list the packages of all modules. */
@TargetClass(className = "java.lang.SecurityManager")
final class Target_SecurityManager {
    @Redirect("java.lang.ModuleLayer.boot")
    static final ModuleLayer NO_LAYER = null;

    @Substitute
    static void addNonExportedPackages(ModuleLayer layer) {}
}
