package java.lang;

import aotc.jdk.Accessor;
import aotc.jdk.Build;
import aotc.jdk.Definitions;
import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.nio.ByteBuffer;
import java.security.ProtectionDomain;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import jdk.internal.loader.BuiltinClassLoader;
import jdk.internal.loader.ClassLoaders;

/** A loader keeps only what delegation needs. The linker of an open image knows what it has defined. */
@TargetClass(ClassLoader.class)
final class Target_ClassLoader {
    @Alias ClassLoader parent;
    @Alias String name;
    @Alias String nameAndId;
    @Alias Module unnamedModule;
    @Alias ConcurrentHashMap<String, Object> parallelLockMap;
    @Alias Object assertionLock;
    @Alias volatile ConcurrentHashMap<?, ?> classLoaderValueMap;

    @Inject volatile ConcurrentHashMap<String, NamedPackage> lazyPackages;

    @Substitute
    Target_ClassLoader(Void unused, String name, ClassLoader parent) {
        ClassLoader self = (ClassLoader) (Object) this;
        this.name = name;
        this.parent = parent;
        unnamedModule = new Module(self);
        parallelLockMap = self.isRegisteredAsParallelCapable() ? new ConcurrentHashMap<>() : null;
        assertionLock = new Object();
        nameAndId = nameAndId(self);
    }

    @Alias
    static native String nameAndId(ClassLoader loader);

    /** No constructor has run for the built-in loaders. */
    @Accessor(owner = "java.lang.ClassLoader", field = "packages")
    static ConcurrentHashMap<String, NamedPackage> packagesOf(Target_ClassLoader loader) {
        synchronized (loader.unnamedModule) {
            if (loader.lazyPackages == null) {
                loader.lazyPackages = new ConcurrentHashMap<>();
            }
            return loader.lazyPackages;
        }
    }

    /** Every NamedPackage here is a Package. */
    @Substitute
    Package getDefinedPackage(String name) {
        Objects.requireNonNull(name, "name cannot be null");
        if ((Object) this instanceof BuiltinClassLoader) {
            Packages.defineAll();
        }
        return (Package) packagesOf(this).get(name);
    }

    @Substitute
    Stream<Package> packages() {
        Packages.defineAll();
        return packagesOf(this).values().stream().map(Package.class::cast);
    }

    @Substitute
    ConcurrentHashMap<?, ?> createOrGetClassLoaderValueMap() {
        synchronized (unnamedModule) {
            if (classLoaderValueMap == null) {
                classLoaderValueMap = new ConcurrentHashMap<>();
            }
            return classLoaderValueMap;
        }
    }

    @Substitute
    static ClassLoader getSystemClassLoader() {
        return ClassLoaders.appClassLoader();
    }

    @Substitute
    Class<?> defineClass(String name, byte[] bytes, int start, int size, ProtectionDomain domain) {
        return Definitions.define((ClassLoader) (Object) this, name, bytes, start, size, domain, null);
    }

    @Substitute
    Class<?> defineClass(String name, ByteBuffer buffer, ProtectionDomain domain) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.duplicate().get(bytes);
        return defineClass(name, bytes, 0, bytes.length, domain);
    }

    @Native
    static Class<?> defineClass1(
            ClassLoader loader,
            String name,
            byte[] bytes,
            int start,
            int size,
            ProtectionDomain domain,
            String source) {
        return Definitions.define(loader, name, bytes, start, size, domain, null);
    }

    @Native
    private static AssertionStatusDirectives retrieveDirectives() {
        AssertionStatusDirectives directives = new AssertionStatusDirectives();
        directives.classes = directives.packages = new String[0];
        directives.deflt = Build.hasAssertions();
        return directives;
    }
}
