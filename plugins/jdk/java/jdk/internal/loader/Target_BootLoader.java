package jdk.internal.loader;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import jdk.internal.access.SharedSecrets;

@TargetClass(BootLoader.class)
final class Target_BootLoader {
    @Alias static Module UNNAMED_MODULE;
    @Alias static ConcurrentHashMap<?, ?> CLASS_LOADER_VALUE_MAP;

    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {
        UNNAMED_MODULE = SharedSecrets.getJavaLangAccess().defineUnnamedModule(null);
        CLASS_LOADER_VALUE_MAP = new ConcurrentHashMap<>();
    }

    /** The JDK's natives are in the image, or else fail when called. */
    @Substitute
    static void loadLibrary(String name) {}

    @Substitute
    static boolean hasClassPath() {
        return false;
    }

    @Substitute
    static Package getDefinedPackage(String name) {
        return Packages.ofBootLoader().get(name);
    }

    @Substitute
    static Stream<Package> packages() {
        return Packages.ofBootLoader().values().stream();
    }
}
