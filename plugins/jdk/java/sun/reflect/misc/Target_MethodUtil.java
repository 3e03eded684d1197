package sun.reflect.misc;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** The original calls through a class that it defines, so that the callee sees no privileges. */
@TargetClass(MethodUtil.class)
final class Target_MethodUtil {
    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {}

    @Substitute
    static Object invoke(Method method, Object receiver, Object[] arguments)
            throws InvocationTargetException, IllegalAccessException {
        Class<?> owner = method.getDeclaringClass();
        boolean wouldGainAccess =
                owner == Method.class
                        || owner.getName().equals("java.security.AccessController")
                        || owner.getPackageName().equals("java.lang.invoke");
        if (wouldGainAccess) {
            throw new InvocationTargetException(
                    new UnsupportedOperationException("invocation not supported"));
        }
        return method.invoke(receiver, arguments);
    }
}
