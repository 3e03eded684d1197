package java.lang.invoke;

import aotc.substitute.KeepOriginal;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(BootstrapMethodInvoker.class)
@Substitute
final class Target_BootstrapMethodInvoker {
    @KeepOriginal
    static native Object widenAndCast(Object value, Class<?> type) throws Throwable;

    @Substitute
    static Object invoke(
            Class<?> resultType,
            MethodHandle bootstrap,
            String name,
            Object type,
            Object constants,
            Class<?> caller) {
        Object[] leading = {new MethodHandles.Lookup(caller), name, type};
        try {
            Object[] arguments = Combinators.splice((Object[]) constants, 0, 0, leading);
            return widenAndCast(bootstrap.invokeWithArguments(arguments), resultType);
        } catch (Error error) {
            throw error;
        } catch (Throwable failure) {
            throw new BootstrapMethodError("bootstrap method initialization exception", failure);
        }
    }
}
