package aotc.reflect;

import aotc.interpret.LinkedClass;
import aotc.jdk.Build;
import aotc.jdk.Heap;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.ConstructorAccessor;

/** Makes an instance of a class, and runs a constructor on it: its own, or a superclass's. */
final class Construction implements ConstructorAccessor {
    private final Class<?> type, owner;
    private final MemberData constructor;

    Construction(Class<?> type, MemberData constructor) {
        this(type, type, constructor);
    }

    Construction(Class<?> type, Class<?> owner, MemberData constructor) {
        this.type = type;
        this.owner = owner;
        this.constructor = constructor;
    }

    static Object allocate(Class<?> type) {
        if (Build.isOpen()) {
            return LinkedClass.of(type).allocate();
        }
        Object prototype = ClassData.of(type).prototype;
        if (prototype == null) {
            throw LeftOutError.ofInstances("making an instance", type);
        }
        Unsafe.getUnsafe().ensureClassInitialized(type);
        return Heap.copyOf(prototype);
    }

    @Override
    public Object newInstance(Object[] arguments)
            throws InstantiationException, InvocationTargetException {
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new InstantiationException();
        } else if (constructor.invoker == null) {
            throw LeftOutError.ofInstances("calling this constructor", owner);
        }
        Object instance = allocate(type);
        constructor.invoker.call(constructor, instance, arguments);
        if (owner != type) {
            java.lang.Classes.registerFinalizer(instance);
        }
        return instance;
    }
}
