package jdk.internal.loader;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

@TargetClass(BuiltinClassLoader.class)
final class Target_BuiltinClassLoader {
    /** The built-in loaders are made at build time. */
    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {}

    @Substitute
    boolean hasClassPath() {
        return (Object) this == ClassLoaders.appClassLoader();
    }
}
