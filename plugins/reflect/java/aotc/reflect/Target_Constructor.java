package aotc.reflect;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import jdk.internal.reflect.ConstructorAccessor;

@TargetClass(Constructor.class)
final class Target_Constructor {
    @Alias private Class<?> clazz;

    @Alias
    Target_Constructor(
            Class<?> owner,
            Class<?>[] parameterTypes,
            Class<?>[] exceptionTypes,
            int modifiers,
            int slot,
            String signature,
            byte[] annotations,
            byte[] parameterAnnotations) {}

    @Alias
    native Object newInstanceWithCaller(Object[] arguments, boolean checkAccess, Class<?> caller)
            throws InvocationTargetException;

    @Substitute
    private ConstructorAccessor acquireConstructorAccessor() {
        return PlainConstructor.of(clazz, false);
    }
}
