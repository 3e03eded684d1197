package aotc.reflect;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.lang.reflect.UndeclaredThrowableException;

/** A method of a proxy class. The plugin's code for it boxes the arguments and comes here. */
final class ProxyMethod {
    /** Object, or else the first of the proxy's interfaces that has the method. */
    private Class<?> source;

    private String name;
    private Class<?>[] parameterTypes;
    private volatile Method method;

    ProxyMethod(Class<?> source, String name, Class<?>[] parameterTypes) {
        this.source = source;
        this.name = name;
        this.parameterTypes = parameterTypes;
    }

    Object invoke(Proxy proxy, Object[] arguments) throws Throwable {
        Method known = method;
        if (known == null) {
            method = known = source.getMethod(name, parameterTypes);
        }
        try {
            return ((Target_Proxy) (Object) proxy).h.invoke(proxy, known, arguments);
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable checked) {
            boolean isDeclared = allows(source, checked);
            for (Class<?> other : proxy.getClass().getInterfaces()) {
                isDeclared &= allows(other, checked);
            }
            throw isDeclared ? checked : new UndeclaredThrowableException(checked);
        }
    }

    private boolean allows(Class<?> type, Throwable checked) {
        try {
            for (Class<?> declared : type.getMethod(name, parameterTypes).getExceptionTypes()) {
                if (declared.isInstance(checked)) {
                    return true;
                }
            }
            return false;
        } catch (NoSuchMethodException absent) {
            return true;
        }
    }
}
