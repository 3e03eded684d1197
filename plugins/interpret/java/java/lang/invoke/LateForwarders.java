package java.lang.invoke;

import aotc.interpret.ClassWriter;
import aotc.interpret.LinkedClass;
import aotc.interpret.LinkedMember;
import aotc.interpret.Namespace;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The subclasses of {@link Forwarder} in an open image, where any interface may need one. */
@Effects(Effect.HIDDEN)
final class LateForwarders {
    private LateForwarders() {}

    /** The interface's abstract methods by their types, or none unless they have one name. */
    static Map<MethodType, Method> methodsOf(Class<?> type) {
        Map<MethodType, Method> methods = new LinkedHashMap<>();
        String name = null;
        for (Method method : type.getMethods()) {
            MethodType own = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
            LinkedMember ofObject = LinkedClass.of(Object.class).declared(method.getName(), ClassWriter.descriptorOf(own));
            if (!Modifier.isAbstract(method.getModifiers()) || ofObject != null && ofObject.is(Modifier.PUBLIC)) {
                continue;
            } else if (name != null && !name.equals(method.getName())) {
                return Map.of();
            }
            name = method.getName();
            methods.putIfAbsent(own, method);
        }
        return methods;
    }

    static Forwarder blankFor(Class<?> type) {
        Map<MethodType, Method> methods = methodsOf(type);
        Map<Object, Class<?>> known = Namespace.of(type.getClassLoader()).nameless;
        Object key = List.of(Forwarder.class, type);
        if (!known.containsKey(key)) {
            known.putIfAbsent(key, define(type, methods));
        }
        Forwarder blank = (Forwarder) LinkedClass.of(known.get(key)).allocate();
        blank.types = methods.keySet().toArray(new MethodType[0]);
        blank.name = methods.get(blank.types[0]).getName();
        blank.exceptions = new Class<?>[blank.types.length][];
        Arrays.setAll(blank.exceptions, index -> methods.get(blank.types[index]).getExceptionTypes());
        return blank;
    }

    private static Class<?> define(Class<?> type, Map<MethodType, Method> methods) {
        String name = type.getName() + "$$Lambda$Forwarder";
        ClassWriter writer = new ClassWriter(name, Modifier.FINAL, Forwarder.class, new Class<?>[] {type});
        int count = 0;
        for (Map.Entry<MethodType, Method> each : methods.entrySet()) {
            int position = count++;
            writer.addMethod(
                    Modifier.PUBLIC, each.getValue().getName(), each.getKey(),
                    arguments -> ((Forwarder) arguments[0]).forward(position, Combinators.splice(arguments, 0, 1)));
        }
        return writer.define(type.getModule(), type).mirror;
    }
}
