package java.lang.invoke;

import static java.lang.invoke.MethodHandleInfo.REF_getField;
import static java.lang.invoke.MethodHandleInfo.REF_getStatic;
import static java.lang.invoke.MethodHandleInfo.REF_putField;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Unsupported;
import java.lang.reflect.Modifier;

/**
 * A field, method or constructor that a handle can use. The plugin makes a subclass for each that
 * is looked up at build time; the others come from reflection.
 */
@Effects(Effect.HIDDEN)
public abstract class Linkage {
    final Class<?> owner;
    final int modifiers;

    protected Linkage(Class<?> owner, int modifiers) {
        this.owner = owner;
        this.modifiers = modifiers;
    }

    /**
     * Resolves a member as the JVM does, for one of the kinds of reference in MethodHandleInfo, or
     * gives null. A field's type is the result, and its parameters are null.
     */
    @Effects(Effect.EVALUATED)
    static Linkage find(
            int kind, Class<?> type, String name, Class<?> result, Class<?>[] parameters) {
        return reflect(type, name, result, parameters);
    }

    private static Linkage reflect(
            Class<?> type, String name, Class<?> result, Class<?>[] parameters) {
        throw Unsupported.error("looking up " + name + " without the reflect plugin");
    }

    /** What a handle with this kind of reference to the member does. */
    public abstract Code code(int kind);

    /** The classes after its {@code throws}. */
    public abstract Class<?>[] exceptions();

    /** The offset of an instance field, or that of a static one from {@link #base}. */
    public abstract long offset();

    /** Null for a static field of the image, whose offset is its address. */
    public Object base() {
        return null;
    }

    /** Reads or writes a field through its offset. */
    protected final Code fieldCode(int kind, Class<?> type) {
        boolean hasHolder = kind == REF_getField || kind == REF_putField;
        boolean isPlain = !Modifier.isVolatile(modifiers);
        DirectHandle field =
                hasHolder
                        ? new FieldHandle(owner, type, false, offset())
                        : new StaticFieldHandle(type, false, this);
        DirectHandle.Operation operation =
                kind <= REF_getStatic ? DirectHandle.Operation.GET : DirectHandle.Operation.SET;
        return arguments -> {
            Object holder = hasHolder ? arguments[0] : null;
            Object value = kind <= REF_getStatic ? null : arguments[arguments.length - 1];
            return field.accessBoxed(operation, isPlain, holder, 0, value, null);
        };
    }
}
