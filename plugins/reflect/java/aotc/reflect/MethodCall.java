package aotc.reflect;

import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import jdk.internal.reflect.MethodAccessor;

/** What {@code Method.invoke} does once it has checked access. */
final class MethodCall implements MethodAccessor {
    private final Class<?> owner;
    private final MemberData method;

    MethodCall(Class<?> owner, MemberData method) {
        if (method.invoker == null) {
            throw LeftOutError.ofMethod("calling the method", owner, method.name);
        }
        this.owner = owner;
        this.method = method;
    }

    @Override
    public Object invoke(Object receiver, Object[] arguments) throws InvocationTargetException {
        if (Modifier.isStatic(method.modifiers)) {
            method.initializeOwner(owner);
        } else if (!owner.isAssignableFrom(receiver.getClass())) {
            refuse(receiver);
        }
        return method.invoker.call(method, receiver, arguments);
    }

    @Effects({Effect.COLD, Effect.NO_RETURN})
    private void refuse(Object receiver) {
        throw new IllegalArgumentException(
                Build.release() < 25
                        ? "object is not an instance of declaring class"
                        : "object of type " + receiver.getClass().getName() + " is not an instance of " + owner.getName());
    }

    /** From JDK 21 on, the interface has this too. */
    public Object invoke(Object receiver, Object[] arguments, Class<?> caller)
            throws InvocationTargetException {
        return invoke(receiver, arguments);
    }
}
