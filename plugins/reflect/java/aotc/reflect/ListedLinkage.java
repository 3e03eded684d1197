package aotc.reflect;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Primitives;
import java.lang.invoke.Code;
import java.lang.invoke.Linkage;
import java.lang.invoke.MethodHandleInfo;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Objects;
import jdk.internal.misc.Unsafe;

/** A listed member, for the method handles and VarHandles that are looked up at run time. */
@Effects(Effect.HIDDEN)
final class ListedLinkage extends Linkage {
    private final Class<?> owner;
    private final MemberData member;
    private boolean isInitialized;
    private long address;

    private ListedLinkage(Class<?> owner, MemberData member) {
        super(owner, member.modifiers);
        this.owner = owner;
        this.member = member;
    }

    /** JVMS 5.4.3.2 to 5.4.3.4. A field has no parameters. */
    static ListedLinkage find(Class<?> type, String name, Class<?> result, Class<?>[] parameters) {
        if (parameters == null) {
            return field(type, name, result);
        } else if (name.equals("<init>")) {
            if (!type.isInterface()) {
                Members.requireWhole(type, ClassData.CONSTRUCTORS, "the list of constructors");
            }
            return among(type, ClassData.of(type).constructors, name, result, parameters);
        }
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            ListedLinkage found = method(owner, name, result, parameters);
            if (found != null) {
                return found;
            }
        }
        ListedLinkage found =
                type.isInterface() ? method(Object.class, name, result, parameters) : null;
        return found != null && Modifier.isPublic(found.member.modifiers)
                ? found
                : inInterfaces(type, null, name, result, parameters);
    }

    private static ListedLinkage field(Class<?> owner, String name, Class<?> type) {
        Members.requireField(owner, name);
        ListedLinkage found = among(owner, ClassData.of(owner).fields, name, type, null);
        for (Class<?> supertype : owner.getInterfaces()) {
            found = found != null ? found : field(supertype, name, type);
        }
        Class<?> superclass = owner.getSuperclass();
        return found != null || superclass == null ? found : field(superclass, name, type);
    }

    private static ListedLinkage method(
            Class<?> owner, String name, Class<?> result, Class<?>[] parameters) {
        Members.requireMethod(owner, name);
        return among(owner, ClassData.of(owner).methods, name, result, parameters);
    }

    /** The most specific of {@code best} and the methods of a type's interfaces. */
    private static ListedLinkage inInterfaces(
            Class<?> type, ListedLinkage best, String name, Class<?> result, Class<?>[] types) {
        for (Class<?> supertype : type.getInterfaces()) {
            ListedLinkage found = method(supertype, name, result, types);
            if (found == null
                    || (found.member.modifiers & (Modifier.STATIC | Modifier.PRIVATE)) != 0) {
                best = inInterfaces(supertype, best, name, result, types);
            } else if (best == null || best.owner.isAssignableFrom(supertype)) {
                best = found;
            }
        }
        Class<?> superclass = type.getSuperclass();
        return superclass == null ? best : inInterfaces(superclass, best, name, result, types);
    }

    private static ListedLinkage among(
            Class<?> owner, MemberData[] listed, String name, Class<?> result, Class<?>[] types) {
        for (int i = 0; listed != null && i < listed.length; i++) {
            MemberData each = listed[i];
            if (each.type == result
                    && each.missingClass == null
                    && each.name.equals(name)
                    && Arrays.equals(each.parameterTypes, types)) {
                return new ListedLinkage(owner, each);
            }
        }
        return null;
    }

    private void initializeOwner() {
        if (!isInitialized) {
            Unsafe.getUnsafe().ensureClassInitialized(owner);
            isInitialized = !Unsafe.getUnsafe().shouldBeInitialized(owner);
        }
    }

    @Override
    public long offset() {
        if (Modifier.isStatic(member.modifiers)) {
            initializeOwner();
        }
        if (address == 0) {
            address = Members.locate(owner, member);
        }
        return address;
    }

    @Override
    public Code code(int kind) {
        if (kind <= MethodHandleInfo.REF_putStatic) {
            return fieldCode(kind, member.type);
        } else if (kind == MethodHandleInfo.REF_newInvokeSpecial) {
            return this::construct;
        } else if (kind == MethodHandleInfo.REF_invokeStatic) {
            return arguments -> {
                initializeOwner();
                return call(member.invoker, null, arguments);
            };
        }
        boolean isDirect =
                kind == MethodHandleInfo.REF_invokeSpecial
                        && (member.modifiers & (Modifier.PRIVATE | Modifier.FINAL)) == 0;
        Invoker invoker = isDirect ? member.directInvoker : member.invoker;
        return arguments -> {
            Object receiver = owner.cast(Objects.requireNonNull(arguments[0]));
            return call(invoker, receiver, Arrays.copyOfRange(arguments, 1, arguments.length));
        };
    }

    private Object construct(Object[] arguments) throws InstantiationException {
        if (Modifier.isAbstract(owner.getModifiers())) {
            throw new InstantiationException(owner.getName());
        }
        Object instance = Construction.allocate(owner);
        call(member.invoker, instance, arguments);
        return instance;
    }

    /** An explicit cast lets any object through as an interface, so those are tested here. */
    private Object call(Invoker invoker, Object receiver, Object[] arguments) {
        if (invoker == null) {
            throw LeftOutError.ofMethod("calling the method", owner, member.name);
        }
        long[] bits = new long[arguments.length + 1];
        for (int i = 0; i < arguments.length; i++) {
            Class<?> type = member.parameterTypes[i];
            if (type.isPrimitive()) {
                bits[i] = Primitives.bitsOf(arguments[i], Primitives.kindOf(type));
            } else if (type.isInterface()) {
                type.cast(arguments[i]);
            }
        }
        Object result = invoker.run(receiver, arguments, bits);
        char kind = Primitives.kindOf(member.type);
        return kind == 'L' || kind == 'V' ? result : Primitives.box(bits[0], kind);
    }
}
