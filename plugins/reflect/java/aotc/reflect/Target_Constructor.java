package aotc.reflect;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import jdk.internal.reflect.ConstructorAccessor;

@TargetClass(Constructor.class)
final class Target_Constructor {
    @Alias private Class<?> clazz;
    @Alias private Class<?>[] exceptionTypes;
    @Alias private int modifiers;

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

    /** The original joins its lists with streams, which any Constructor would then bring in. */
    @Substitute
    @Override
    public String toString() {
        String access = Modifier.toString(modifiers & Modifier.constructorModifiers());
        StringBuilder text = new StringBuilder(access).append(access.isEmpty() ? "" : " ");
        text.append(clazz.getTypeName()).append("()");
        for (int i = 0; i < exceptionTypes.length; i++) {
            text.append(i == 0 ? " throws " : ",").append(exceptionTypes[i].getTypeName());
        }
        return text.toString();
    }
}
