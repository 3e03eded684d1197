package java.lang;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.module.ModuleFinder;

/** An image has no lib/modules to read. */
@TargetClass(className = "jdk.internal.module.SystemModuleFinders")
final class Target_SystemModuleFinders {
    @Substitute
    static ModuleFinder ofSystem() {
        return BootLayer.systemFinder();
    }
}
