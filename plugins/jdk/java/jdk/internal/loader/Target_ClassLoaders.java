package jdk.internal.loader;

import aotc.jdk.Unsupported;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

@TargetClass(ClassLoaders.class)
final class Target_ClassLoaders {
    /** The plugin makes the loaders. */
    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {}

    @Substitute
    static BuiltinClassLoader bootLoader() {
        throw Unsupported.error("this use of the boot class loader");
    }
}
