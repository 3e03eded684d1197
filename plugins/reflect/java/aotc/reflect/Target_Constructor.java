package aotc.reflect;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import jdk.internal.reflect.ConstructorAccessor;

@TargetClass(Constructor.class)
final class Target_Constructor {
    @Alias int slot;
    @Alias volatile ConstructorAccessor constructorAccessor;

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

    static Target_Constructor of(Constructor<?> constructor) {
        return (Target_Constructor) (Object) constructor;
    }

    static MemberData dataOf(Constructor<?> constructor) {
        return ClassData.of(constructor.getDeclaringClass()).constructors()[of(constructor).slot];
    }
}
