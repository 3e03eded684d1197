package jdk.internal.loader;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

@TargetClass(className = "jdk.internal.loader.ClassLoaders$AppClassLoader")
final class Target_ClassLoaders_AppClassLoader {
    /** Its one instance is made at build time. */
    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {}
}
