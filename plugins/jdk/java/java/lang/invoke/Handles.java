package java.lang.invoke;

import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;

/** Makes and calls method handles. The plugin sends invoke and invokeExact here. */
@Effects(Effect.HIDDEN)
public final class Handles {
    private Handles() {}

    static LambdaForm formOf(Code code) {
        return (LambdaForm) (Object) new Target_LambdaForm(code);
    }

    static BoundMethodHandle make(MethodType type, Code code) {
        return SimpleMethodHandle.make(type, formOf(code));
    }

    public static MethodHandle of(MethodType type, Code code) {
        return make(type, code);
    }

    /** What the handle's member says that it throws, or null if it is no handle of a member. */
    public static Class<?>[] exceptionsOf(MethodHandle handle) {
        if (handle instanceof DelegatingMethodHandle outer) {
            return exceptionsOf(outer.getTarget());
        }
        return handle instanceof DirectMethodHandle direct
                ? Target_MemberName.of(direct.member).linkage.exceptions()
                : null;
    }

    @Effects(Effect.ALWAYS_INLINE)
    public static Code codeOf(MethodHandle handle) {
        return ((Target_LambdaForm) (Object) handle.form).code;
    }

    @Effects(Effect.ALWAYS_INLINE)
    static Code invokeExact(MethodHandle handle, MethodType type) {
        if (handle.type() != type) {
            throw mismatch(handle.type(), type);
        }
        return codeOf(handle);
    }

    @Effects(Effect.ALWAYS_INLINE)
    static Code invoke(MethodHandle handle, MethodType type) {
        return codeOf(handle.type() == type ? handle : handle.asType(type));
    }

    /** The type and the arguments start with the VarHandle itself. */
    static Code access(VarHandle handle, VarHandle.AccessMode mode, MethodType type) {
        if (handle.hasInvokeExactBehavior()) {
            MethodType given = type.dropParameterTypes(0, 1);
            if (handle.accessModeType(mode) != given) {
                throw mismatch(handle.accessModeType(mode), given);
            }
        }
        return invoke(handle.getMethodHandle(mode.ordinal()), type);
    }

    @Effects({Effect.COLD, Effect.NEVER_INLINE})
    private static WrongMethodTypeException mismatch(MethodType own, MethodType given) {
        String start = Build.release() < 21 ? "expected " : "handle's method type ";
        return new WrongMethodTypeException(start + own + " but found " + given);
    }

    /** A handle that calls the handle which is its first argument. */
    static MethodHandle invoker(MethodType type, boolean isExact) {
        Code code =
                arguments -> {
                    MethodHandle handle = (MethodHandle) arguments[0];
                    return (isExact ? invokeExact(handle, type) : invoke(handle, type))
                            .run(Combinators.splice(arguments, 0, 1));
                };
        String method = isExact ? "invokeExact" : "invoke";
        MemberName name = MemberName.makeMethodHandleInvoke(method, type);
        MethodType whole = type.insertParameterTypes(0, MethodHandle.class);
        return make(whole, code).withInternalMemberName(name, false);
    }

    static MethodHandle invoker(VarHandle.AccessMode mode, MethodType type, boolean isExact) {
        MethodType whole = type.insertParameterTypes(0, VarHandle.class);
        Code code =
                arguments -> {
                    VarHandle handle = (VarHandle) arguments[0];
                    if (!isExact) {
                        return access(handle, mode, whole).run(arguments);
                    }
                    MethodHandle access = handle.getMethodHandle(mode.ordinal());
                    if (access.type() != whole) {
                        throw Build.release() < 21
                                ? mismatch(whole, access.type())
                                : mismatch(access.type(), whole);
                    }
                    return codeOf(access).run(arguments);
                };
        MemberName name = MemberName.makeVarHandleMethodInvoke(mode.methodName(), type);
        return make(whole, code).withInternalMemberName(name, false);
    }
}
