package aotc.reflect;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import jdk.internal.reflect.ConstructorAccessor;
import jdk.internal.reflect.MethodAccessor;
import jdk.internal.reflect.ReflectionFactory;

/** Hands out accessors over the plugin's invokers, where the original generates bytecode. */
@TargetClass(ReflectionFactory.class)
final class Target_ReflectionFactory {
    @Substitute
    private static void checkInitted() {}

    @Substitute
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
}
