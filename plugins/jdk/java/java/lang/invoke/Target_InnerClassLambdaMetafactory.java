package java.lang.invoke;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(InnerClassLambdaMetafactory.class)
@Substitute
final class Target_InnerClassLambdaMetafactory extends AbstractValidatingLambdaMetafactory {
    @Substitute
    Target_InnerClassLambdaMetafactory(
            MethodHandles.Lookup caller,
            MethodType factoryType,
            String name,
            MethodType erasedType,
            MethodHandle target,
            MethodType exactType,
            boolean isSerializable,
            Class<?>[] markers,
            MethodType[] bridges)
            throws LambdaConversionException {
        super(
                caller, factoryType, name, erasedType, target, exactType, isSerializable, markers,
                bridges);
    }

    @Substitute
    @Override
    CallSite buildCallSite() {
        return new LambdaFactory(this).link();
    }
}
