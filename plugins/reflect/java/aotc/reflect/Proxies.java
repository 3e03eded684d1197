package aotc.reflect;

import aotc.jdk.Build;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.util.Arrays;

/** Finds the proxy classes that the plugin has made. */
final class Proxies {
    private Proxies() {}

    static Constructor<?> constructorFor(ClassLoader loader, Class<?>[] interfaces) {
        for (int i = 0; i < interfaces.length; i++) {
            check(loader, interfaces, i);
        }
        for (Class<?> type : Tables.proxies) {
            if (Arrays.equals(type.getInterfaces(), interfaces) && (!Build.isOpen() || type.getClassLoader() == loader)) {
                return constructorOf(type);
            }
        }
        if (Build.isOpen()) {
            return constructorOf(LateProxies.of(loader, interfaces));
        }
        throw LeftOutError.ofProxy(interfaces);
    }

    private static Constructor<?> constructorOf(Class<?> type) {
        try {
            Constructor<?> constructor =
                    Members.constructor(type, new Class<?>[] {InvocationHandler.class}, true);
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException impossible) {
            throw new InternalError(impossible);
        }
    }

    private static void check(ClassLoader loader, Class<?>[] interfaces, int index) {
        Class<?> type = interfaces[index];
        if (!type.isInterface()) {
            throw new IllegalArgumentException(type.getName() + " is not an interface");
        } else if (type.isSealed()) {
            throw new IllegalArgumentException(type.getName() + " is a sealed interface");
        } else if (loader == null && type.getClassLoader() != null) {
            throw new IllegalArgumentException(
                    type.getName() + " referenced from a method is not visible from class loader");
        }
        for (int i = 0; i < index; i++) {
            if (interfaces[i] == type) {
                throw new IllegalArgumentException("repeated interface: " + type.getName());
            }
        }
    }
}
