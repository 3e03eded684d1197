package jdk.internal.module;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.module.ModuleDescriptor;
import java.net.URI;

/** The classes that the JDK makes at run time lie in their loader's unnamed module. */
@TargetClass(Modules.class)
final class Target_Modules {
    @Substitute
    static Module defineModule(ClassLoader loader, ModuleDescriptor descriptor, URI uri) {
        return (loader == null ? ClassLoader.getPlatformClassLoader() : loader).getUnnamedModule();
    }
}
