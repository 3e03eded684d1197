package aotc.reflect;

import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import jdk.internal.misc.VM;

/** A member as the JVM would link to it, with no check of access: for method handles and JNI. */
@Effects(Effect.HIDDEN)
public final class ListedMember {
    final Class<?> owner;
    final MemberData data;

    /** A subtype that may override the method unseen, and in which it was sought; or null. */
    private final Class<?> gap;

    ListedMember(Class<?> owner, MemberData data, Class<?> gap) {
        this.owner = owner;
        this.data = data;
        this.gap = gap;
    }

    /** As the loader of the nearest code that is not the JDK's finds it. */
    public static Class<?> findClass(String name) throws ClassNotFoundException {
        return Classes.load(name, VM.latestUserDefinedLoader());
    }

    /** An instance on which no constructor has run. */
    public static Object allocate(Class<?> type) throws InstantiationException {
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new InstantiationException(type.getName());
        }
        return Construction.allocate(type);
    }

    /** These two give null where there is none. */
    public static ListedMember findField(Class<?> type, String name, String descriptor) {
        if (Build.isOpen()) {
            return descriptor.startsWith("(") ? null : LateClassData.find(type, name, descriptor);
        }
        return new Resolution(name, field -> field.type.descriptorString().equals(descriptor))
                .field(type);
    }

    public static ListedMember findMethod(Class<?> type, String name, String descriptor) {
        if (Build.isOpen()) {
            return descriptor.startsWith("(") ? LateClassData.find(type, name, descriptor) : null;
        }
        return new Resolution(name, method -> descriptorOf(method).equals(descriptor))
                .method(type, true);
    }

    private static String descriptorOf(MemberData method) {
        StringBuilder descriptor = new StringBuilder("(");
        for (Class<?> parameter : method.parameterTypes) {
            descriptor.append(parameter.descriptorString());
        }
        return descriptor.append(')').append(method.type.descriptorString()).toString();
    }

    public static ListedMember of(Member reflected) {
        MemberData data =
                reflected instanceof Field field
                        ? Target_Field.dataOf(field)
                        : reflected instanceof Method method
                                ? Target_Method.dataOf(method)
                                : Target_Constructor.dataOf((Constructor<?>) reflected);
        return new ListedMember(reflected.getDeclaringClass(), data, null);
    }

    public Member reflected() {
        requireExact();
        ClassData all = ClassData.of(owner);
        if (data.parameterTypes == null) {
            return Members.newField(owner, data, Arrays.asList(all.fields()).indexOf(data));
        }
        return data.name.equals("<init>")
                ? Members.newConstructor(owner, data, Arrays.asList(all.constructors()).indexOf(data))
                : Members.newMethod(owner, data, Arrays.asList(all.methods()).indexOf(data));
    }

    public Class<?> owner() {
        return owner;
    }

    public int modifiers() {
        return data.modifiers;
    }

    /** Null for a field. The caller does not change it. */
    public Class<?>[] parameterTypes() {
        return data.parameterTypes;
    }

    /** Of a field, or of a method's result. */
    public Class<?> type() {
        return data.type;
    }

    /** The offset of an instance field, or the address of a static one. */
    public long locate() {
        return Members.locate(owner, data);
    }

    /** Null unless a static field's offset counts from an object. */
    public Object base() {
        return data.base;
    }

    /** As {@link Invoker#run}. */
    public Object run(boolean isDirect, Object receiver, Object[] arguments) {
        return invoker(isDirect).run(receiver, arguments, 0);
    }

    /** A direct call does not dispatch. */
    @Effects(Effect.ALWAYS_INLINE)
    Invoker invoker(boolean isDirect) {
        Invoker invoker = data.invoker;
        if (isDirect && !data.name.equals("<init>")) {
            requireExact();
            if ((data.modifiers & (Modifier.PRIVATE | Modifier.FINAL)) == 0) {
                invoker = data.directInvoker;
            }
        }
        if (invoker == null) {
            throw LeftOutError.ofMethod("calling the method", owner, data.name);
        }
        return invoker;
    }

    private void requireExact() {
        if (gap != null) {
            throw LeftOutError.ofMethod("the method", gap, data.name);
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ListedMember member && member.data == data && member.gap == gap;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(data);
    }
}
