package java.lang;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Heap;
import aotc.jdk.LibraryLoader;
import aotc.jdk.Platform;
import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.ref.PendingReferences;
import java.util.Objects;

@TargetClass(Runtime.class)
final class Target_Runtime {
    @Native
    int availableProcessors() {
        return Platform.processorCount();
    }

    @Native
    long maxMemory() {
        return Heap.limit();
    }

    @Native
    long totalMemory() {
        return Heap.committed();
    }

    @Native
    long freeMemory() {
        return Math.max(Heap.committed() - Heap.used(), 0);
    }

    @Native
    @Effects(Effect.COLLECTS)
    void gc() {
        Heap.collect();
        PendingReferences.process();
    }

    @Substitute
    void load0(Class<?> caller, String path) {
        if (needsLibrary(caller, path)) {
            LibraryLoader.get(path).loadFile(path);
        }
    }

    @Substitute
    void loadLibrary0(Class<?> caller, String name) {
        if (needsLibrary(caller, name)) {
            LibraryLoader.get(name).loadNamed(name);
        }
    }

    /** The natives of the JDK's own libraries are in the image, or else fail when called. */
    static boolean needsLibrary(Class<?> caller, String name) {
        Objects.requireNonNull(name);
        return caller == null || !caller.getModule().isNamed();
    }
}
