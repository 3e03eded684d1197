package aotc.reflect;

import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

@TargetClass(Proxy.class)
final class Target_Proxy {
    @Alias InvocationHandler h;

    @Alias
    static native Class<?> findProxyInterfaceOrElseThrow(Class<?> proxyClass, Method method);

    /** The original makes caches for what it generates. */
    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {}

    @Substitute
    @Before(25)
    static Constructor<?> getProxyConstructor(
            Class<?> caller, ClassLoader loader, Class<?>[] interfaces) {
        return Proxies.constructorFor(loader, interfaces.clone());
    }

    @Substitute
    static boolean isProxyClass(Class<?> type) {
        return type.getSuperclass() == Proxy.class && ClassData.of(type).isProxy;
    }

    @Since(25)
    @Substitute
    static Constructor<?> getProxyConstructor(ClassLoader loader, Class<?>[] interfaces) {
        return Proxies.constructorFor(loader, interfaces.clone());
    }
}
