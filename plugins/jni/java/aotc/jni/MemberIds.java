package aotc.jni;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Memory;
import aotc.jdk.Primitives;
import aotc.reflect.ListedMember;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import jdk.internal.misc.Unsafe;

/** Finds what a jmethodID or a jfieldID stands for, and calls the methods. */
@Effects(Effect.HIDDEN)
final class MemberIds {
    private static final int VALUE_SIZE = 8;
    private static final HashMap<ListedMember, Long> IDS = new HashMap<>();

    private MemberIds() {}

    static ListedMember method(Class<?> type, String name, String descriptor, boolean isStatic) {
        Unsafe.getUnsafe().ensureClassInitialized(type);
        ListedMember method = ListedMember.findMethod(type, name, descriptor);
        if (method == null || Modifier.isStatic(method.modifiers()) != isStatic) {
            throw new NoSuchMethodError(
                    (isStatic ? "static " : "") + type.descriptorString() + "." + name + descriptor);
        }
        return method;
    }

    static ListedMember field(Class<?> type, String name, String descriptor, boolean isStatic) {
        Unsafe.getUnsafe().ensureClassInitialized(type);
        ListedMember field = ListedMember.findField(type, name, descriptor);
        if (field == null || Modifier.isStatic(field.modifiers()) != isStatic) {
            throw new NoSuchFieldError(isStatic ? name : type.getName() + "." + name + " " + descriptor);
        }
        return field;
    }

    static synchronized long idOf(ListedMember member) {
        Long known = IDS.get(member);
        if (known != null) {
            return known;
        }
        Class<?>[] parameters = member.parameterTypes();
        byte[] kinds = new byte[parameters == null ? 0 : parameters.length];
        for (int i = 0; i < kinds.length; i++) {
            kinds[i] = (byte) Primitives.kindOf(parameters[i]);
        }
        long offset = parameters == null ? member.locate() : 0;
        int modifiers = member.modifiers();
        long id =
                Jni.newMember(
                        member, Primitives.kindOf(member.type()), kinds, member.base(), offset,
                        Modifier.isStatic(modifiers), Modifier.isVolatile(modifiers));
        IDS.put(member, id);
        return id;
    }

    /** A jvalue has the layout in which an invoker takes a primitive. */
    static Object call(ListedMember method, Object receiver, long values, boolean isDirect) {
        Class<?>[] types = method.parameterTypes();
        Object[] references = null;
        long[] bits = new long[types.length + 1];
        for (int i = 0; i < types.length; i++) {
            bits[i] = Memory.getLong(null, values + (long) i * VALUE_SIZE);
            if (!types[i].isPrimitive()) {
                references = references != null ? references : new Object[types.length];
                references[i] = Jni.objectOf(bits[i]);
            }
        }
        Object result = method.run(isDirect, receiver, references, bits);
        Memory.putLong(null, values, method.type().isPrimitive() ? bits[0] : 0);
        return result;
    }
}
