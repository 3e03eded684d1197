package java.lang.invoke;

import aotc.interpret.LinkedMember;
import aotc.interpret.LinkedMethod;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.reflect.LateClassData;

/** What interpreted code needs of method handles, as the jdk plugin gives it to compiled code. */
@Effects(Effect.HIDDEN)
public final class LateHandles {
    private LateHandles() {}

    /** These two give entries for {@link #valueOf}. */
    public static Object handle(Class<?> caller, int kind, Class<?> named, String name, Object type, Linkage linkage) {
        PoolConstant.Handle entry = describe(new PoolConstant.Handle(), caller, name, type);
        entry.kind = (byte) kind;
        entry.named = named;
        entry.linkage = linkage;
        return entry;
    }

    public static Object computed(Class<?> caller, String name, Object type, Object bootstrap, Object[] arguments) {
        PoolConstant.Computed entry = describe(new PoolConstant.Computed(), caller, name, type);
        entry.bootstrap = bootstrap;
        entry.arguments = arguments;
        return entry;
    }

    private static <T extends PoolConstant> T describe(T entry, Class<?> caller, String name, Object type) {
        entry.caller = caller;
        entry.name = name;
        entry.type = type;
        return entry;
    }

    public static Object valueOf(Object entry) {
        return PoolConstant.valueOf(entry);
    }

    /** The call of a signature-polymorphic method. The type and the arguments start with the handle. */
    public static Code polymorphic(String name, MethodType whole) {
        if (whole.parameterType(0) == VarHandle.class) {
            VarHandle.AccessMode mode = VarHandle.AccessMode.valueFromMethodName(name);
            return arguments -> Handles.access((VarHandle) arguments[0], mode, whole).run(arguments);
        }
        return Handles.codeOf(Handles.invoker(whole.dropParameterTypes(0, 1), name.equals("invokeExact")));
    }

    /** Null unless the handle is that of a member, and the linker has made it. */
    static LinkedMember memberOf(MethodHandle handle) {
        MemberName name = handle.internalMemberName();
        return name == null ? null : LateClassData.memberOf(Target_MemberName.of(name).linkage);
    }

    /** The static method that the site calls for good, with its arguments as they are; or null. */
    public static LinkedMethod staticTargetOf(CallSite site) {
        boolean isDirect =
                site instanceof ConstantCallSite
                        && site.getTarget() instanceof DirectMethodHandle target
                        && target.member.isMethod()
                        && target.member.isStatic()
                        && target.member.getMethodType() == site.type();
        return isDirect ? (LinkedMethod) memberOf(site.getTarget()) : null;
    }
}
