package java.lang.invoke;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Stable;

/**
 * An entry of a class's constant pool that is resolved when code first needs it (JVMS 5.4.3). The
 * plugin makes these objects. Wherever one holds a constant, that may be another such entry.
 */
@Effects(Effect.HIDDEN)
abstract class PoolConstant {
    private static final Object NULL = new Object();

    @Stable Class<?> caller;
    @Stable String name;

    /** A Class or a MethodType. */
    @Stable Object type;

    private volatile Object value;
    private volatile LinkageError failure;

    abstract Object resolve() throws ReflectiveOperationException;

    static Object valueOf(Object constant) {
        return constant instanceof PoolConstant entry ? entry.get() : constant;
    }

    final Object get() {
        Object known = value != null ? value : settle();
        return known == NULL ? null : known;
    }

    /** Threads may resolve an entry at once, but all then see the first outcome. */
    @Effects({Effect.COLD, Effect.NEVER_INLINE})
    private Object settle() {
        Object made = null;
        LinkageError error = null;
        try {
            made = failure == null ? resolve() : null;
        } catch (ReflectiveOperationException refusal) {
            error = MethodHandleNatives.mapLookupExceptionToError(refusal);
        } catch (LinkageError refusal) {
            error = refusal;
        }
        synchronized (this) {
            if (value == null && failure == null) {
                failure = error;
                value = error != null ? null : made != null ? made : NULL;
            }
        }
        if (failure != null) {
            throw failure;
        }
        return value;
    }

    /** A class, or a method type with one, that is not on the class path. */
    @Effects(Effect.HIDDEN)
    static final class Missing extends PoolConstant {
        @Override
        Object resolve() {
            throw new NoClassDefFoundError(name);
        }
    }

    @Effects(Effect.HIDDEN)
    static final class Handle extends PoolConstant {
        @Stable byte kind;
        @Stable Object named;

        /** Null when there is no such member. */
        @Stable Linkage linkage;

        @Override
        Object resolve() throws ReflectiveOperationException {
            Class<?> holder = (Class<?>) valueOf(named);
            MemberName member = new MemberName(kind, holder, name, valueOf(type));
            if (holder == MethodHandle.class && MemberName.isMethodHandleInvokeName(name)) {
                return Handles.invoker(member.getMethodType(), name.equals("invokeExact"));
            } else if (holder == VarHandle.class && MemberName.isVarHandleMethodInvokeName(name)) {
                VarHandle.AccessMode mode = VarHandle.AccessMode.valueFromMethodName(name);
                return Handles.invoker(mode, member.getMethodType(), false);
            }
            MethodHandles.Lookup lookup = new MethodHandles.Lookup(caller);
            lookup.checkSymbolicClass(holder);
            Target_MemberName.resolve(member, linkage, caller);
            member.resolution = null;
            return ((Target_MethodHandles_Lookup) (Object) lookup)
                    .getDirectMethodForConstant(kind, holder, member);
        }
    }

    /** A dynamically computed constant, or the call site of one invokedynamic instruction. */
    @Effects(Effect.HIDDEN)
    static final class Computed extends PoolConstant {
        @Stable Object bootstrap;
        @Stable Object[] arguments;

        /** What a call site does now. */
        Code target() {
            return Handles.codeOf(((CallSite) get()).getTarget());
        }

        @Override
        Object resolve() {
            MethodHandle method = (MethodHandle) valueOf(bootstrap);
            Object wanted = valueOf(type);
            Object[] values = new Object[arguments.length];
            for (int i = 0; i < values.length; i++) {
                values[i] = valueOf(arguments[i]);
            }
            return wanted instanceof MethodType site
                    ? CallSite.makeSite(method, name, site, values, caller)
                    : ConstantBootstraps.makeConstant(
                            method, name, (Class<?>) wanted, values, caller);
        }
    }
}
