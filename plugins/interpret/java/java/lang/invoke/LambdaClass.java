package java.lang.invoke;

import aotc.interpret.ClassWriter;
import aotc.interpret.LinkedClass;
import aotc.interpret.LinkedField;
import aotc.interpret.LinkedMethod;
import aotc.interpret.Routine;
import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Primitives;
import aotc.reflect.LateClassData;
import java.io.Serializable;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import jdk.internal.misc.Unsafe;

/** The hidden class of a lambda that is linked at run time in an open image. */
@Effects(Effect.HIDDEN)
final class LambdaClass {
    private static final int ACC_SYNTHETIC = 0x1000;
    private static final String FACTORY = "get$Lambda";
    private static final AtomicInteger COUNT = new AtomicInteger();

    private final LambdaFactory factory;
    private final AbstractValidatingLambdaMetafactory request;
    private final Class<?>[] captured;
    private final ClassWriter writer;
    private LinkedClass defined;

    LambdaClass(LambdaFactory factory, AbstractValidatingLambdaMetafactory request) {
        this.factory = factory;
        this.request = request;
        captured = request.factoryType.ptypes();
        Set<Class<?>> interfaces = new LinkedHashSet<>();
        interfaces.add(request.interfaceClass);
        Collections.addAll(interfaces, request.altInterfaces);
        if (factory.isSerializable && !Serializable.class.isAssignableFrom(request.interfaceClass)) {
            interfaces.add(Serializable.class);
        }
        String name = request.targetClass.getName().replace('/', '_') + "$$Lambda";
        writer =
                new ClassWriter(
                        Build.release() < 21 ? name + "$" + COUNT.incrementAndGet() : name,
                        Modifier.FINAL | ACC_SYNTHETIC, Object.class, interfaces.toArray(new Class<?>[0]));
    }

    private static String fieldName(int index) {
        return "arg$" + (index + 1);
    }

    CallSite link() {
        addConstructor();
        Set<MethodType> types = new LinkedHashSet<>();
        types.add(request.interfaceMethodType);
        Collections.addAll(types, request.altMethods);
        types.forEach(this::addMethod);
        if (factory.isSerializable) {
            writer.addMethod(
                    Modifier.PRIVATE | Modifier.FINAL, "writeReplace", MethodType.methodType(Object.class),
                    arguments -> factory.describe(capturedBy(arguments[0])));
        }
        defined = writer.define(request.targetClass.getModule(), request.targetClass);

        MethodType type = request.factoryType;
        LinkedMethod maker = (LinkedMethod) defined.declared(FACTORY, ClassWriter.descriptorOf(type));
        if (captured.length == 0) {
            defined.initialize();
            Object only = maker.invoke();
            return new ConstantCallSite(Handles.make(type, nothing -> only));
        }
        MemberName name = new MemberName(defined.mirror, FACTORY, type, MethodHandleNatives.Constants.REF_invokeStatic);
        Target_MemberName.link(name, LateClassData.linkageOf(maker, type), MethodHandleInfo.REF_invokeStatic, false);
        name.resolution = null;
        return new ConstantCallSite(Target_DirectMethodHandle.make(defined.mirror, name));
    }

    private void addConstructor() {
        MethodType type = request.factoryType.changeReturnType(void.class);
        ClassWriter.Body constructor = writer.new Body(Modifier.PRIVATE, "<init>", type);
        ClassWriter.Body maker = writer.new Body(Modifier.PRIVATE | Modifier.STATIC, FACTORY, request.factoryType);
        constructor.loadReceiver().invokeSuper(MethodType.methodType(void.class));
        maker.allocate(null);
        for (int i = 0; i < captured.length; i++) {
            writer.addField(fieldName(i), captured[i]);
            constructor.loadReceiver().loadParameter(i).access(true, fieldName(i), captured[i]);
            maker.loadParameter(i);
        }
        constructor.finish();
        maker.invoke(MethodHandleInfo.REF_invokeSpecial, null, "<init>", type, null).finish();
    }

    /** Where no primitive must be boxed, unboxed or widened, bytecode makes the call. */
    private void addMethod(MethodType type) {
        MethodType target = request.implMethodType;
        boolean onlyCasts = type.returnType() == void.class || haveOneKind(type.returnType(), target.returnType());
        for (int i = 0; i < type.parameterCount(); i++) {
            onlyCasts &= haveOneKind(type.parameterType(i), target.parameterType(captured.length + i));
        }
        if (onlyCasts) {
            addCall(type, target);
            return;
        }
        Code code = factory.codeAs(type);
        MethodType exact = request.dynamicMethodType.wrap();
        writer.addMethod(
                Modifier.PUBLIC, request.interfaceMethodName, type,
                arguments -> {
                    for (int i = 1; i < arguments.length; i++) {
                        Routine.checked(arguments[i], exact.parameterType(i - 1));
                    }
                    return code.run(Combinators.splice(arguments, 0, 1, capturedBy(arguments[0])));
                });
    }

    private static boolean haveOneKind(Class<?> first, Class<?> second) {
        return Primitives.kindOf(first) == Primitives.kindOf(second);
    }

    private void addCall(MethodType type, MethodType target) {
        ClassWriter.Body body = writer.new Body(Modifier.PUBLIC, request.interfaceMethodName, type);
        if (request.implKind == MethodHandleInfo.REF_newInvokeSpecial) {
            body.allocate(request.implClass);
        }
        for (int i = 0; i < captured.length; i++) {
            body.loadReceiver().access(false, fieldName(i), captured[i]).cast(captured[i], target.parameterType(i));
        }
        for (int i = 0; i < type.parameterCount(); i++) {
            Class<?> exact = request.dynamicMethodType.parameterType(i);
            body.loadParameter(i).cast(type.parameterType(i), exact).cast(exact, target.parameterType(captured.length + i));
        }
        MethodHandleInfo callee = request.implInfo;
        body.invoke(request.implKind, request.implClass, callee.getName(), callee.getMethodType(), LateHandles.memberOf(request.implementation));
        if (type.returnType() != void.class) {
            body.cast(target.returnType(), type.returnType());
        }
        body.finish();
    }

    private Object[] capturedBy(Object lambda) {
        Object[] values = new Object[captured.length];
        for (int i = 0; i < values.length; i++) {
            long offset = ((LinkedField) defined.members[i]).offset();
            char kind = Primitives.kindOf(captured[i]);
            values[i] =
                    kind == 'L'
                            ? Unsafe.getUnsafe().getReference(lambda, offset)
                            : new Variable(lambda, offset, kind, false).access(DirectHandle.Operation.GET, true, null, null);
        }
        return values;
    }
}
