package jdk.internal.misc;

import aotc.interpret.LinkedClass;
import aotc.interpret.LinkedField;
import aotc.jdk.Build;
import aotc.jdk.CFunction;
import aotc.jdk.Definitions;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Intrinsic;
import aotc.jdk.MappingFaults;
import aotc.jdk.Memory;
import aotc.jdk.Order;
import aotc.jdk.Platform;
import aotc.jdk.Primitives;
import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.security.ProtectionDomain;

/** All but the accesses to memory, which the plugin's C code binds by their names. */
@TargetClass(Unsafe.class)
final class Target_Unsafe {
    @Substitute
    int pageSize() {
        return Platform.pageSize();
    }

    @Native
    int arrayBaseOffset0(Class<?> type) {
        arrayIndexScale0(type);
        return (int) Memory.arrayBase();
    }

    @Native
    int arrayIndexScale0(Class<?> type) {
        if (!type.isArray()) {
            throw new IllegalArgumentException(type.getName() + " is not an array type");
        }
        return Primitives.sizeOf(Primitives.kindOf(type.getComponentType()));
    }

    /** The plugin folds the calls whose arguments are constants. */
    @Native
    long objectFieldOffset1(Class<?> type, String name) {
        if (Build.isOpen() && LinkedClass.of(type).declared(name, null) instanceof LinkedField field) {
            return field.offset();
        }
        try {
            return Unsafe.getUnsafe().objectFieldOffset(type.getDeclaredField(name));
        } catch (NoSuchFieldException e) {
            throw new InternalError(name);
        }
    }

    @Native
    void ensureClassInitialized0(Class<?> type) {
        Classes.initialize(type);
    }

    @Native
    boolean shouldBeInitialized0(Class<?> type) {
        return Classes.awaitsInitialization(type);
    }

    @Native
    Class<?> defineClass0(
            String name,
            byte[] bytes,
            int start,
            int size,
            ClassLoader loader,
            ProtectionDomain domain) {
        return Definitions.define(loader, name, bytes, start, size, domain, null);
    }

    @Native
    void throwException(Throwable throwable) throws Throwable {
        throw throwable;
    }

    @Native
    void park(boolean isAbsolute, long time) {
        Threads.park(isAbsolute, time);
    }

    @Native
    void unpark(Object thread) {
        Threads.unpark((Thread) thread);
    }

    @Native
    @Intrinsic(value = "fence", order = Order.ACQUIRE)
    native void loadFence();

    @Native
    @Intrinsic(value = "fence", order = Order.RELEASE)
    native void storeFence();

    @Native
    @Intrinsic(value = "fence", order = Order.VOLATILE)
    native void fullFence();

    @Native
    long allocateMemory0(long size) {
        return resize(0, size);
    }

    @Native
    long reallocateMemory0(long address, long size) {
        return resize(address, size);
    }

    @Native
    void freeMemory0(long address) {
        free(address);
    }

    @Native
    void setMemory0(Object base, long offset, long size, byte value) {
        Memory.fill(base, offset, size, value);
        MappingFaults.check();
    }

    @Native
    void copyMemory0(Object from, long fromOffset, Object to, long toOffset, long size) {
        Memory.copy(from, fromOffset, to, toOffset, size);
        MappingFaults.check();
    }

    @Native
    void copySwapMemory0(
            Object from, long fromOffset, Object to, long toOffset, long size, long elementSize) {
        Memory.copy(from, fromOffset, to, toOffset, size);
        swap(to, toOffset, size, elementSize);
        MappingFaults.check();
    }

    @Native
    int getLoadAverage0(double[] averages, int count) {
        return loadAverages(averages, count);
    }

    @CFunction("aotc_memory_resize")
    private static native long resize(long address, long size);

    @CFunction("aotc_memory_free")
    private static native void free(long address);

    @CFunction("aotc_memory_swap")
    @Effects(Effect.LEAF)
    private static native void swap(Object base, long offset, long size, long elementSize);

    @CFunction("aotc_system_load_averages")
    private static native int loadAverages(double[] averages, int count);
}
