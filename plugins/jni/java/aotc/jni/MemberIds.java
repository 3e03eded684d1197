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

    /** Takes an array of jvalues, and leaves a primitive result in its first. */
    static Object call(ListedMember method, Object receiver, long values, boolean isDirect) {
        Class<?>[] types = method.parameterTypes();
        Object[] arguments = types.length == 0 ? null : new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            long bits = Memory.getLong(null, values + (long) i * VALUE_SIZE);
            char kind = Primitives.kindOf(types[i]);
            arguments[i] = kind == 'L' ? Jni.objectOf(bits) : Primitives.box(bits, kind);
        }
        Object result = method.run(isDirect, receiver, arguments);
        char kind = Primitives.kindOf(method.type());
        Memory.putLong(null, values, kind == 'L' || kind == 'V' ? 0 : Primitives.bitsOf(result, kind));
        return kind == 'L' ? result : null;
    }
}
