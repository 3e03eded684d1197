package aotc.jni;

import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;

/** A native method, and the function that it is bound to. The plugin makes it. */
@Effects(Effect.HIDDEN)
final class NativeMethod {
    private static NativeMethod first;

    private NativeMethod next;
    private Class<?> owner;
    private String name, descriptor;

    /** Its short name in C, and what the long one has after that and two underscores. */
    private String symbol, overload;

    /** For one of the JDK's: what has its function, or else why the image has no such library. */
    private CarriedLibrary library;

    private String absence;

    private volatile long function;

    /** The reference for the owner, if that is no handle. A class never moves. */
    private long ownerReference;

    NativeMethod(Class<?> owner, String name, String descriptor, String symbol, String overload) {
        this.owner = owner;
        this.name = name;
        this.descriptor = descriptor;
        this.symbol = symbol;
        this.overload = overload;
    }

    /** Returns 0 if no library has the function. */
    @Effects(Effect.ALWAYS_INLINE)
    long address() {
        long known = function;
        return known != 0 ? known : link();
    }

    @Effects(Effect.ALWAYS_INLINE)
    long passOwner() {
        long known = ownerReference;
        return known != 0 ? known : passOwnerAnew();
    }

    @Effects(Effect.NEVER_INLINE)
    private long passOwnerAnew() {
        long reference = Jni.pass(owner);
        ownerReference = (reference & 1) != 0 ? reference : 0;
        return reference;
    }

    @Effects({Effect.COLD, Effect.NEVER_INLINE})
    private long link() {
        if (absence != null) {
            throw new UnsatisfiedLinkError(absence);
        } else if (library != null) {
            Libraries.load(library);
        }
        long found = Libraries.find(symbol);
        found = found != 0 ? found : Libraries.find(symbol + "__" + overload);
        if (found != 0) {
            function = found;
        }
        return found;
    }

    /** Null if the class declares no such native. */
    static synchronized NativeMethod find(Class<?> type, String name, String descriptor) {
        NativeMethod each = first;
        while (each != null && !(each.owner == type && each.name.equals(name) && each.descriptor.equals(descriptor))) {
            each = each.next;
        }
        if (each == null && Build.isOpen() && (each = LateNative.describe(type, name, descriptor)) != null) {
            each.next = first;
            first = each;
        }
        return each;
    }

    /** Returns false if neither the class nor a superclass has such a native. */
    static boolean bind(Class<?> type, String name, String descriptor, long function) {
        NativeMethod method = find(type, name, descriptor);
        if (method != null) {
            method.function = function;
            return true;
        }
        return type.getSuperclass() != null && bind(type.getSuperclass(), name, descriptor, function);
    }

    static void unbindAll(Class<?> type) {
        for (NativeMethod each = first; each != null; each = each.next) {
            if (each.owner == type) {
                each.function = 0;
            }
        }
    }
}
