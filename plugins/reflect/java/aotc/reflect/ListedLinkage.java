package aotc.reflect;

import aotc.interpret.Descriptors;
import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Primitives;
import java.lang.invoke.Code;
import java.lang.invoke.Linkage;
import java.lang.invoke.MethodHandleInfo;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Objects;
import jdk.internal.misc.Unsafe;

/** A listed member, for the method handles and VarHandles that are looked up at run time. */
@Effects(Effect.HIDDEN)
final class ListedLinkage extends Linkage {
    private final ListedMember listed;
    private final Class<?> owner;
    final MemberData member;
    private boolean isInitialized;
    private long address;

    ListedLinkage(ListedMember listed) {
        super(listed.owner, listed.data.modifiers);
        this.listed = listed;
        owner = listed.owner;
        member = listed.data;
    }

    /** A field has no parameters. */
    static ListedLinkage find(Class<?> type, String name, Class<?> result, Class<?>[] parameters) {
        if (Build.isOpen()) {
            String descriptor = parameters == null ? result.descriptorString() : Descriptors.of(result, parameters);
            ListedMember found = LateClassData.find(type, name, descriptor);
            boolean fits = found != null && found.data.type == result && Arrays.equals(found.data.parameterTypes, parameters);
            return fits ? new ListedLinkage(found) : null;
        }
        Resolution search =
                new Resolution(
                        name,
                        each -> each.type == result && Arrays.equals(each.parameterTypes, parameters));
        ListedMember found = parameters == null ? search.field(type) : search.method(type, false);
        return found == null ? null : new ListedLinkage(found);
    }

    private void initializeOwner() {
        if (!isInitialized) {
            Unsafe.getUnsafe().ensureClassInitialized(owner);
            isInitialized = !Unsafe.getUnsafe().shouldBeInitialized(owner);
        }
    }

    @Override
    public Class<?>[] exceptions() {
        return listed.reflected() instanceof Executable code ? code.getExceptionTypes() : new Class<?>[0];
    }

    @Override
    public long offset() {
        if (Modifier.isStatic(member.modifiers)) {
            initializeOwner();
        }
        if (address == 0) {
            address = listed.locate();
        }
        return address;
    }

    @Override
    public Object base() {
        return member.base;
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
                return call(false, null, arguments);
            };
        }
        boolean isDirect = kind == MethodHandleInfo.REF_invokeSpecial;
        return arguments -> {
            Object receiver = owner.cast(Objects.requireNonNull(arguments[0]));
            return call(isDirect, receiver, Arrays.copyOfRange(arguments, 1, arguments.length));
        };
    }

    private Object construct(Object[] arguments) throws InstantiationException {
        Object instance = ListedMember.allocate(owner);
        call(false, instance, arguments);
        return instance;
    }

    /** An explicit cast lets any object through as an interface, so those are tested here. */
    private Object call(boolean isDirect, Object receiver, Object[] arguments) {
        long[] bits = new long[arguments.length + 1];
        for (int i = 0; i < arguments.length; i++) {
            Class<?> type = member.parameterTypes[i];
            if (type.isPrimitive()) {
                bits[i] = Primitives.bitsOf(arguments[i], Primitives.kindOf(type));
            } else if (type.isInterface()) {
                type.cast(arguments[i]);
            }
        }
        Object result = listed.run(isDirect, receiver, arguments, bits);
        char kind = Primitives.kindOf(member.type);
        return kind == 'L' || kind == 'V' ? result : Primitives.box(bits[0], kind);
    }
}
