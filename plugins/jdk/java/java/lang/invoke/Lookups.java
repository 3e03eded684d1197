package java.lang.invoke;

import aotc.jdk.Unsupported;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.Reflection;

/** Makes lookups, and checks what they may see. */
final class Lookups {
    private static final int PRIVATE_MODES =
            MethodHandles.Lookup.PUBLIC
                    | MethodHandles.Lookup.PROTECTED
                    | MethodHandles.Lookup.PACKAGE
                    | MethodHandles.Lookup.PRIVATE
                    | MethodHandles.Lookup.MODULE;

    static final MethodHandles.Lookup PUBLIC =
            create(Object.class, MethodHandles.Lookup.UNCONDITIONAL);

    private Lookups() {}

    private static MethodHandles.Lookup create(Class<?> type, int modes) {
        return (MethodHandles.Lookup) (Object) new Target_MethodHandles_Lookup(type, modes);
    }

    static MethodHandles.Lookup of(Class<?> caller) {
        return create(caller, PRIVATE_MODES | MethodHandles.Lookup.ORIGINAL);
    }

    static MethodHandles.Lookup privateIn(Class<?> target, MethodHandles.Lookup caller)
            throws IllegalAccessException {
        if (target.isPrimitive() || target.isArray()) {
            throw new IllegalArgumentException(target + " is a primitive or an array class");
        }
        if (!caller.hasFullPrivilegeAccess()) {
            throw new IllegalAccessException("caller does not have PRIVATE and MODULE lookup mode");
        }
        Module from = caller.lookupClass().getModule();
        String packageName = target.getPackageName();
        if (!target.getModule().isOpen(packageName, from)) {
            throw new IllegalAccessException(
                    target.getModule() + " does not open " + packageName + " to " + from);
        }
        return create(target, PRIVATE_MODES);
    }

    static void checkField(
            Target_MethodHandles_Lookup lookup, Class<?> owner, String name, int modifiers)
            throws IllegalAccessException {
        Class<?> caller = lookup.lookupClass;
        boolean isAllowed =
                (lookup.allowedModes & MethodHandles.Lookup.PRIVATE) == 0
                        ? Reflection.verifyPublicMemberAccess(owner, modifiers)
                        : Reflection.verifyMemberAccess(caller, owner, null, modifiers);
        if (!isAllowed) {
            throw new IllegalAccessException(
                    "member is not accessible: " + owner.getName() + "." + name + ", from "
                            + caller);
        }
    }

    static Field findField(Class<?> holder, String name, Class<?> type, boolean isStatic)
            throws ReflectiveOperationException {
        String member = holder.getName() + "." + name + "/" + type.getName();
        String access = isStatic ? "/getStatic" : "/getField";
        for (Class<?> owner = holder; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (!field.getName().equals(name) || field.getType() != type) {
                    continue;
                } else if (Modifier.isStatic(field.getModifiers()) != isStatic) {
                    throw new IllegalAccessException("no such field: " + member + access);
                }
                return field;
            }
        }
        throw new NoSuchFieldException("no such field: " + member + access);
    }

    static VarHandle handleOf(Target_MethodHandles_Lookup lookup, Class<?> holder, Field field)
            throws IllegalAccessException {
        int modifiers = field.getModifiers();
        checkField(lookup, field.getDeclaringClass(), field.getName(), modifiers);
        if (Modifier.isStatic(modifiers)) {
            throw Unsupported.error("a VarHandle for a static field whose name is not a constant");
        }
        long offset = Unsafe.getUnsafe().objectFieldOffset(field);
        return new FieldHandle(holder, field.getType(), Modifier.isFinal(modifiers), offset);
    }
}
