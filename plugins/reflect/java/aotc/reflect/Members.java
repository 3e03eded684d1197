package aotc.reflect;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import jdk.internal.reflect.Reflection;

/** Makes the JDK's objects for the members that are listed. An object's slot is its position. */
final class Members {
    private Members() {}

    static boolean hasMembers(Class<?> type) {
        return !type.isArray() && !type.isPrimitive();
    }

    /**
     * A class whose access to the member is that of the code which is using it. Where all have
     * access, that is its own class, which the JDK lets through at once.
     */
    @Effects({Effect.HIDDEN, Effect.ALWAYS_INLINE})
    static Class<?> userOf(AccessibleObject member) {
        Class<?> owner = ((Target_AccessibleObject) (Object) member).publicOwner;
        return owner != null ? owner : findUserOf(member);
    }

    @Effects({Effect.HIDDEN, Effect.NEVER_INLINE})
    private static Class<?> findUserOf(AccessibleObject member) {
        Target_AccessibleObject state = (Target_AccessibleObject) (Object) member;
        Class<?> owner = ((Member) member).getDeclaringClass();
        if (!state.wasExamined && Reflection.verifyPublicMemberAccess(owner, ((Member) member).getModifiers())) {
            return state.publicOwner = owner;
        }
        state.wasExamined = true;
        return Callers.find();
    }

    static void requireWhole(Class<?> type, int kind, String what) {
        if (hasMembers(type) && !ClassData.of(type).isWhole(kind)) {
            throw LeftOutError.ofPart(what, type);
        }
    }

    static void requireField(Class<?> type, String name) {
        ClassData data = ClassData.of(type);
        if (hasMembers(type) && data.mayLack(ClassData.FIELDS, data.fields(), name)) {
            throw LeftOutError.ofField("the field", type, name);
        }
    }

    static boolean mayLackMethod(Class<?> type, String name) {
        ClassData data = ClassData.of(type);
        return hasMembers(type) && data.mayLack(ClassData.METHODS, data.methods(), name);
    }

    static void requireMethod(Class<?> type, String name) {
        if (mayLackMethod(type, name)) {
            throw LeftOutError.ofMethod("the method", type, name);
        }
    }

    static void requireInheritedMethod(Class<?> type, String name) {
        requireMethod(type, name);
        if (type.getSuperclass() != null) {
            requireInheritedMethod(type.getSuperclass(), name);
        }
        for (Class<?> supertype : type.getInterfaces()) {
            requireInheritedMethod(supertype, name);
        }
    }

    static Field[] listedFields(Class<?> type, boolean publicOnly) {
        ClassData data = ClassData.of(type);
        Field[] known = publicOnly ? data.publicFields : data.allFields;
        if (known != null || data.fields() == null) {
            return known != null ? known : new Field[0];
        }
        List<Field> fields = new ArrayList<>();
        for (int slot = 0; slot < data.fields().length; slot++) {
            if (data.fields()[slot].isAmong(publicOnly)) {
                fields.add(newField(type, data.fields()[slot], slot));
            }
        }
        known = Reflection.filterFields(type, fields.toArray(new Field[fields.size()]));
        return publicOnly ? (data.publicFields = known) : (data.allFields = known);
    }

    static Field newField(Class<?> owner, MemberData field, int slot) {
        boolean isTrusted =
                Modifier.isFinal(field.modifiers)
                        && (Modifier.isStatic(field.modifiers)
                                || owner.isHidden()
                                || owner.isRecord());
        byte[] annotations = Attributes.get(field.attributes, Attributes.ANNOTATIONS);
        Object made =
                new Target_Field(
                        owner, field.name, field.type, field.modifiers, isTrusted, slot,
                        field.signature, annotations);
        return (Field) made;
    }

    static Method[] listedMethods(Class<?> type, boolean publicOnly) {
        ClassData data = ClassData.of(type);
        Method[] known = publicOnly ? data.publicMethods : data.allMethods;
        if (known != null || data.methods() == null) {
            return known != null ? known : new Method[0];
        }
        List<Method> methods = new ArrayList<>();
        for (int slot = 0; slot < data.methods().length; slot++) {
            if (data.methods()[slot].isAmong(publicOnly)) {
                methods.add(newMethod(type, data.methods()[slot], slot));
            }
        }
        known = Reflection.filterMethods(type, methods.toArray(new Method[methods.size()]));
        return publicOnly ? (data.publicMethods = known) : (data.allMethods = known);
    }

    static Method newMethod(Class<?> owner, MemberData method, int slot) {
        Object made =
                new Target_Method(
                        owner, method.name, method.parameterTypes, method.type,
                        method.exceptionTypes, method.modifiers, slot, method.signature,
                        Attributes.get(method.attributes, Attributes.ANNOTATIONS),
                        Attributes.get(method.attributes, Attributes.PARAMETER_ANNOTATIONS),
                        Attributes.get(method.attributes, Attributes.DEFAULT_VALUE));
        return (Method) made;
    }

    static Constructor<?>[] constructors(Class<?> type, boolean publicOnly) {
        List<Constructor<?>> found = new ArrayList<>();
        MemberData[] constructors = listedConstructors(type);
        for (int slot = 0; constructors != null && slot < constructors.length; slot++) {
            if (constructors[slot].isAmong(publicOnly)) {
                found.add(newConstructor(type, constructors[slot], slot));
            }
        }
        return found.toArray(new Constructor<?>[found.size()]);
    }

    static Constructor<?> constructor(Class<?> type, Class<?>[] parameters, boolean publicOnly)
            throws NoSuchMethodException {
        boolean isPlain = parameters == null || parameters.length == 0;
        boolean mayExist =
                isPlain
                        ? Target_Class.of(type).hasPlainConstructor
                        : ClassData.of(type).mayHaveConstructor(parameters);
        MemberData[] constructors = mayExist ? listedConstructors(type) : null;
        int found = -1;
        for (int slot = 0; constructors != null && slot < constructors.length; slot++) {
            if (constructors[slot].isAmong(publicOnly)
                    && Target_Class.arrayContentsEq(
                            parameters, constructors[slot].parameterTypes)) {
                found = slot;
            }
        }
        if (found < 0) {
            throw new NoSuchMethodException(
                    Target_Class.of(type).methodToString("<init>", parameters));
        }
        return newConstructor(type, constructors[found], found);
    }

    /** Null for a type that can have none. */
    private static MemberData[] listedConstructors(Class<?> type) {
        if (!type.isInterface()) {
            requireWhole(type, ClassData.CONSTRUCTORS, "the list of constructors");
        }
        return ClassData.of(type).constructors();
    }

    static Constructor<?> newConstructor(Class<?> owner, MemberData constructor, int slot) {
        Object made =
                new Target_Constructor(
                        owner, constructor.parameterTypes, constructor.exceptionTypes,
                        constructor.modifiers, slot, constructor.signature,
                        Attributes.get(constructor.attributes, Attributes.ANNOTATIONS),
                        Attributes.get(constructor.attributes, Attributes.PARAMETER_ANNOTATIONS));
        return (Constructor<?>) made;
    }

    static RecordComponent[] components(Class<?> type) {
        MemberData[] listed = ClassData.of(type).components();
        RecordComponent[] components = new RecordComponent[listed.length];
        for (int i = 0; i < listed.length; i++) {
            listed[i].isAmong(false);
            components[i] = (RecordComponent) (Object) new Target_RecordComponent(type, listed[i]);
        }
        return components;
    }

    /** The offset of an instance field, or the address of a static one. */
    static long locate(Class<?> owner, MemberData data) {
        if (data.invoker == null && data.offset == 0) {
            throw LeftOutError.ofField("access to the field", owner, data.name);
        }
        return data.invoker != null ? data.invoker.address() : data.offset;
    }
}
