package aotc.reflect;

import aotc.interpret.Descriptors;
import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import java.lang.invoke.Code;
import java.lang.invoke.Linkage;
import java.lang.invoke.MethodHandleInfo;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Objects;

/** A listed member, for the method handles and VarHandles that are looked up at run time. */
@Effects(Effect.HIDDEN)
final class ListedLinkage extends Linkage {
    private final ListedMember listed;
    private final Class<?> owner;
    final MemberData member;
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

    @Override
    public Class<?>[] exceptions() {
        return listed.reflected() instanceof Executable code ? code.getExceptionTypes() : new Class<?>[0];
    }

    @Override
    public long offset() {
        if (Modifier.isStatic(member.modifiers)) {
            member.initializeOwner(owner);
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
        }
        Code call = call(kind);
        for (Class<?> type : member.parameterTypes) {
            if (type.isInterface()) {
                return arguments -> call.run(checkInterfaces(arguments));
            }
        }
        return call;
    }

    private Code call(int kind) {
        return switch (kind) {
            case MethodHandleInfo.REF_newInvokeSpecial -> arguments -> {
                Object instance = ListedMember.allocate(owner);
                listed.run(false, instance, arguments);
                return instance;
            };
            case MethodHandleInfo.REF_invokeStatic -> arguments -> {
                member.initializeOwner(owner);
                return listed.invoker(false).run(null, arguments, 0);
            };
            case MethodHandleInfo.REF_invokeSpecial -> arguments -> listed.invoker(true).run(receiverIn(arguments), arguments, 1);
            default -> arguments -> listed.invoker(false).run(receiverIn(arguments), arguments, 1);
        };
    }

    @Effects(Effect.ALWAYS_INLINE)
    private Object receiverIn(Object[] arguments) {
        return owner.cast(Objects.requireNonNull(arguments[0]));
    }

    /** An explicit cast lets any object through as an interface. */
    private Object[] checkInterfaces(Object[] arguments) {
        Class<?>[] types = member.parameterTypes;
        for (int i = 0; i < types.length; i++) {
            if (types[i].isInterface()) {
                types[i].cast(arguments[arguments.length - types.length + i]);
            }
        }
        return arguments;
    }
}
