package java.lang.invoke;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Unsupported;
import java.util.Arrays;

/** Serves a program that calls LambdaMetafactory itself. The build links javac's lambdas. */
@Effects(Effect.HIDDEN)
final class LambdaFactory {
    final boolean isSerializable;
    private final AbstractValidatingLambdaMetafactory request;

    LambdaFactory(AbstractValidatingLambdaMetafactory request) {
        this.request = request;
        isSerializable = request.isSerializable;
    }

    CallSite link() {
        Forwarder blank = Forwarder.blankFor(request.interfaceClass, isSerializable);
        for (Class<?> marker : request.altInterfaces) {
            if (!marker.isInstance(blank)) {
                throw Unsupported.error("a lambda made at run time with the marker " + marker);
            }
        }
        Code[] codes = new Code[blank.types.length];
        for (int i = 0; i < codes.length; i++) {
            MethodType type = blank.types[i];
            if (blank.name.equals(request.interfaceMethodName)
                    && (type == request.interfaceMethodType
                            || Arrays.asList(request.altMethods).contains(type))) {
                codes[i] = codeAs(type);
            }
        }
        MethodType type = request.factoryType;
        Object only = type.parameterCount() == 0 ? blank.copy(this, codes, new Object[0]) : null;
        return new ConstantCallSite(
                Handles.make(
                        type, captured -> only != null ? only : blank.copy(this, codes, captured)));
    }

    /** It takes what is captured, and then the arguments. */
    Code codeAs(MethodType type) {
        Class<?>[] captured = request.factoryType.ptypes();
        MethodType checked =
                request.dynamicMethodType
                        .changeReturnType(type.returnType())
                        .insertParameterTypes(0, captured);
        MethodHandle target = request.implementation.asFixedArity().asType(checked);
        return Handles.invoke(target, type.insertParameterTypes(0, captured));
    }

    SerializedLambda describe(Object[] captured) {
        return new SerializedLambda(
                request.targetClass,
                request.interfaceClass.getName().replace('.', '/'),
                request.interfaceMethodName,
                request.interfaceMethodType.toMethodDescriptorString(),
                request.implInfo.getReferenceKind(),
                request.implInfo.getDeclaringClass().getName().replace('.', '/'),
                request.implInfo.getName(),
                request.implInfo.getMethodType().toMethodDescriptorString(),
                request.dynamicMethodType.toMethodDescriptorString(),
                captured);
    }
}
