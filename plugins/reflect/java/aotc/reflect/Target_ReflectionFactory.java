package aotc.reflect;

import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import jdk.internal.reflect.ConstructorAccessor;
import jdk.internal.reflect.FieldAccessor;
import jdk.internal.reflect.MethodAccessor;
import jdk.internal.reflect.ReflectionFactory;

/** Hands out accessors over the plugin's invokers, where the original generates bytecode. */
@TargetClass(ReflectionFactory.class)
final class Target_ReflectionFactory {
    @Substitute
    @Before(21)
    private static void checkInitted() {}

    @Substitute
    @Before(21)
    MethodAccessor newMethodAccessor(Method method) {
        return new MethodCall(method.getDeclaringClass(), Target_Method.dataOf(method));
    }

    @Substitute
    ConstructorAccessor newConstructorAccessor(Constructor<?> constructor) {
        return new Construction(
                constructor.getDeclaringClass(), Target_Constructor.dataOf(constructor));
    }

    @Substitute
    private Constructor<?> generateConstructor(Class<?> type, Constructor<?> inherited) {
        MemberData data = Target_Constructor.dataOf(inherited);
        Constructor<?> made =
                Members.newConstructor(
                        inherited.getDeclaringClass(), data, Target_Constructor.of(inherited).slot);
        Target_Constructor.of(made).constructorAccessor =
                new Construction(type, inherited.getDeclaringClass(), data);
        made.setAccessible(true);
        return made;
    }

    @Since(21)
    @Substitute
    MethodAccessor newMethodAccessor(Method method, boolean isCallerSensitive) {
        return new MethodCall(method.getDeclaringClass(), Target_Method.dataOf(method));
    }

    @Since(21)
    @Substitute
    FieldAccessor newFieldAccessor(Field field, boolean isAccessible) {
        return new FieldAccess(field, isAccessible);
    }
}
