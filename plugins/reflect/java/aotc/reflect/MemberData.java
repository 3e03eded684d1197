package aotc.reflect;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import java.lang.reflect.Modifier;
import jdk.internal.misc.Unsafe;

/** What the plugin has kept of a field, method, constructor or record component. */
final class MemberData {
    String name;
    int modifiers;

    /** Of a field or component, or of a method's result. */
    Class<?> type;

    Class<?>[] parameterTypes, exceptionTypes;

    /** One of those types that is not on the class path, or null. */
    String missingClass;

    String signature;
    byte[][] attributes;

    /** Of an instance field that may be used; otherwise 0. */
    int offset;

    /** What holds a static field that the image had no room for; otherwise null. */
    Object base;

    /** Calls a method or constructor, or finds a static field. Null unless that may be done. */
    Invoker invoker;

    /** Calls a default method, whatever overrides it. */
    Invoker directInvoker;

    private volatile boolean isOwnerInitialized;

    /** Before a static member is used. */
    @Effects({Effect.HIDDEN, Effect.ALWAYS_INLINE})
    void initializeOwner(Class<?> owner) {
        if (!isOwnerInitialized) {
            Unsafe.getUnsafe().ensureClassInitialized(owner);
            isOwnerInitialized = !Unsafe.getUnsafe().shouldBeInitialized(owner);
        }
    }

    /** Whether it belongs in a list. As on the JVM, one that does must have all its types. */
    boolean isAmong(boolean publicOnly) {
        if (publicOnly && !Modifier.isPublic(modifiers)) {
            return false;
        }
        if (missingClass != null) {
            throw new NoClassDefFoundError(missingClass);
        }
        return true;
    }
}
