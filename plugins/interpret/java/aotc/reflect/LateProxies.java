package aotc.reflect;

import aotc.interpret.ClassWriter;
import aotc.interpret.Namespace;
import aotc.interpret.Routine;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** Defines the proxy classes of an open image, for any list of interfaces. */
final class LateProxies {
    private static final AtomicInteger COUNT = new AtomicInteger();

    private final ClassWriter writer;
    private final Set<List<Object>> written = new HashSet<>();

    private LateProxies(ClassWriter writer) {
        this.writer = writer;
    }

    static Class<?> of(ClassLoader loader, Class<?>[] interfaces) {
        Map<Object, Class<?>> known = Namespace.of(loader).nameless;
        List<Class<?>> key = List.of(interfaces);
        if (!known.containsKey(key)) {
            known.putIfAbsent(key, define(loader, interfaces));
        }
        return known.get(key);
    }

    /** As on java, a proxy for an interface that is not public lies in that one's package. */
    private static Class<?> define(ClassLoader loader, Class<?>[] interfaces) {
        Class<?> host = null;
        for (Class<?> each : interfaces) {
            checkVisible(each, loader);
            if (Modifier.isPublic(each.getModifiers())) {
                continue;
            } else if (host != null && !host.getPackageName().equals(each.getPackageName())) {
                throw new IllegalArgumentException("cannot have non-public interfaces in different packages");
            } else if (each.getClassLoader() != loader) {
                throw new IllegalArgumentException("non-public interface is not defined by the given loader");
            }
            host = each;
        }
        String packageName = host == null ? "jdk.proxy1" : host.getPackageName();
        String name = (packageName.isEmpty() ? "" : packageName + ".") + "$Proxy" + (Tables.proxies.length + COUNT.getAndIncrement());
        ClassWriter writer = new ClassWriter(name, Modifier.FINAL | (host == null ? Modifier.PUBLIC : 0), Proxy.class, interfaces);
        MethodType constructor = MethodType.methodType(void.class, InvocationHandler.class);
        writer.new Body(Modifier.PUBLIC, "<init>", constructor).loadReceiver().loadParameter(0).invokeSuper(constructor).finish();
        LateProxies proxy = new LateProxies(writer);
        proxy.addMethods(Object.class);
        for (Class<?> each : interfaces) {
            proxy.addMethods(each);
        }
        Class<?> type = writer.define(host == null ? Mirrors.unnamedModuleOf(loader) : host.getModule(), null).mirror;
        Namespace.of(loader).record(type);
        return type;
    }

    private static void checkVisible(Class<?> type, ClassLoader loader) {
        Class<?> seen;
        try {
            seen = Classes.load(type.getName(), loader);
        } catch (ClassNotFoundException absent) {
            seen = null;
        }
        if (seen != type) {
            throw new IllegalArgumentException(type.getName() + " referenced from a method is not visible from class loader");
        }
    }

    private void addMethods(Class<?> source) {
        for (Method method : source.getMethods()) {
            MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
            if ((method.getModifiers() & (Modifier.STATIC | Modifier.FINAL)) != 0 || !written.add(List.of(method.getName(), type))) {
                continue;
            }
            ProxyMethod handler = new ProxyMethod(source, method.getName(), method.getParameterTypes());
            Class<?> box = type.returnType().isPrimitive() && type.returnType() != void.class ? type.wrap().returnType() : null;
            writer.addMethod(
                    Modifier.PUBLIC | Modifier.FINAL, method.getName(), type,
                    arguments -> {
                        Object[] rest = arguments.length == 1 ? null : Arrays.copyOfRange(arguments, 1, arguments.length);
                        Object result = handler.invoke((Proxy) arguments[0], rest);
                        return box == null ? result : Routine.checked(Objects.requireNonNull(result), box);
                    });
        }
    }
}
