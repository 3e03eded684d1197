package aotc.reflect;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import jdk.internal.reflect.Reflection;

@TargetClass(InvocationHandler.class)
final class Target_InvocationHandler {
    /** Calls the default method's own invoker, where the original would make a method handle. */
    @Substitute
    static Object invokeDefault(Object proxy, Method method, Object[] arguments) throws Throwable {
        Class<?> type = proxy.getClass();
        Class<?> owner = method.getDeclaringClass();
        if (!Proxy.isProxyClass(type)) {
            throw new IllegalArgumentException("'proxy' is not a proxy instance");
        } else if (!method.isDefault()) {
            throw new IllegalArgumentException("\"" + method + "\" is not a default method");
        }
        Class<?> caller = Reflection.getCallerClass();
        ((Target_Method) (Object) method).checkAccess(caller, owner, type, method.getModifiers());
        Target_Proxy.findProxyInterfaceOrElseThrow(type, method);
        MemberData data = Target_Method.dataOf(method);
        try {
            return data.directInvoker.call(data, proxy, arguments);
        } catch (InvocationTargetException failure) {
            throw failure.getCause();
        }
    }
}
