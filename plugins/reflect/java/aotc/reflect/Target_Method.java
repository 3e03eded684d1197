package aotc.reflect;

import aotc.substitute.Alias;
import aotc.substitute.Renamed;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.reflect.Method;

@TargetClass(Method.class)
final class Target_Method {
    @Alias private int slot;

    @Alias
    Target_Method(
            Class<?> owner,
            String name,
            Class<?>[] parameterTypes,
            Class<?> resultType,
            Class<?>[] exceptionTypes,
            int modifiers,
            int slot,
            String signature,
            byte[] annotations,
            byte[] parameterAnnotations,
            byte[] defaultValue) {}

    @Alias
    native void checkAccess(Class<?> caller, Class<?> owner, Class<?> target, int modifiers)
            throws IllegalAccessException;

    static MemberData dataOf(Method method) {
        int slot = ((Target_Method) (Object) method).slot;
        return ClassData.of(method.getDeclaringClass()).methods()[slot];
    }

    /** A caller is found on the stack, where reflection's frames are passed over. */
    @Since(21)
    @Substitute
    @Renamed("isCallerSensitive")
    private boolean callerSensitive() {
        return false;
    }
}
