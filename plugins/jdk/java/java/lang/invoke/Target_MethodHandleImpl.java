package java.lang.invoke;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.util.List;

@TargetClass(MethodHandleImpl.class)
@Effects(Effect.HIDDEN)
final class Target_MethodHandleImpl {
    @Alias static MethodHandle[] FAKE_METHOD_HANDLE_INVOKE;

    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {
        FAKE_METHOD_HANDLE_INVOKE = new MethodHandle[2];
    }

    @Substitute
    static MethodHandle makePairwiseConvert(MethodHandle target, MethodType type, boolean strict) {
        return Conversion.adapt(target, type, strict);
    }

    @Substitute
    static MethodHandle makeArrayElementAccessor(
            Class<?> arrayType, MethodHandleImpl.ArrayAccess access) {
        return Combinators.arrayAccessor(arrayType, access);
    }

    @Substitute
    static MethodHandle makeGuardWithTest(
            MethodHandle test, MethodHandle target, MethodHandle fallback) {
        return ControlFlow.guard(test, target, fallback);
    }

    @Substitute
    static MethodHandle makeGuardWithCatch(
            MethodHandle target, Class<?> caught, MethodHandle handler) {
        return ControlFlow.tryCatch(target, caught, handler);
    }

    @Substitute
    @Before(21)
    static MethodHandle makeTryFinally(
            MethodHandle target, MethodHandle cleanup, Class<?> result, List<Class<?>> parameters) {
        return ControlFlow.tryFinally(target, cleanup);
    }

    @Substitute
    static MethodHandle makeTableSwitch(
            MethodType type, MethodHandle fallback, MethodHandle[] cases) {
        return ControlFlow.choose(fallback, cases);
    }

    @Substitute
    static MethodHandle makeLoop(
            Class<?> result,
            List<Class<?>> parameters,
            List<MethodHandle> starts,
            List<MethodHandle> steps,
            List<MethodHandle> tests,
            List<MethodHandle> finishes) {
        MethodType type = MethodType.methodType(result, parameters);
        return ControlFlow.loop(type, starts, steps, tests, finishes);
    }

    @Substitute
    static MethodHandle getConstantHandle(int which) {
        return ControlFlow.part(which);
    }

    @Substitute
    static MethodHandle throwException(MethodType type) {
        return Handles.make(
                type,
                arguments -> {
                    throw (Throwable) arguments[0];
                });
    }

    @Since(21)
    @Substitute
    static MethodHandle makeTryFinally(
            MethodHandle target, MethodHandle cleanup, Class<?> result, Class<?>[] parameters) {
        return ControlFlow.tryFinally(target, cleanup);
    }

    @Since(25)
    @Substitute
    static MethodHandle makeConstantReturning(Class<?> type, Object value) {
        return MethodHandles.insertArguments(MethodHandles.identity(type), 0, value);
    }
}
