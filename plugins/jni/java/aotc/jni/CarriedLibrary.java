package aotc.jni;

import aotc.jdk.Packed;
import aotc.jdk.SharedLibraries;

/** A shared library that lies in the image. The plugin makes it. */
final class CarriedLibrary {
    /** What stands in for libjvm.so, in an image that can load libraries. */
    static CarriedLibrary machine;

    /** As other libraries name it. */
    private String name;

    private byte[] file;
    private CarriedLibrary[] needs;

    /** Of the JDK, or else one of the system's, whose own copy is taken if it has one. */
    private boolean isOfJdk;

    private boolean isGlobal, isLoaded;

    private CarriedLibrary() {}

    /** The caller holds the loader's lock. */
    void load(Libraries loader) {
        if (isLoaded || !isOfJdk && SharedLibraries.open(name) != 0) {
            isLoaded = true;
            return;
        }
        for (CarriedLibrary each : needs) {
            each.load(loader);
        }
        long handle = SharedLibraries.open(name, Packed.expand(file, 0), isGlobal);
        if (handle == 0) {
            String cause = SharedLibraries.failure();
            throw new UnsatisfiedLinkError(
                    name + ", which is in the image, cannot be loaded through /proc/self/fd: "
                            + (cause != null ? cause : "no file can be made in memory"));
        }
        isLoaded = true;
        if (isOfJdk) {
            loader.adopt(name, handle);
        }
    }
}
