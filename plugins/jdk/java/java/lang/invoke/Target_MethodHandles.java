package java.lang.invoke;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.nio.ByteOrder;
import java.util.List;
import sun.invoke.util.Wrapper;

/** The JDK checks each combinator's arguments, and then builds it here, in place of a form. */
@TargetClass(MethodHandles.class)
@Effects(Effect.HIDDEN)
final class Target_MethodHandles {
    @Alias static MemberName.Factory IMPL_NAMES;

    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {
        IMPL_NAMES = MemberName.getFactory();
    }

    @Substitute
    static VarHandle arrayElementVarHandle(Class<?> arrayType) {
        if (!arrayType.isArray()) {
            throw new IllegalArgumentException("not an array: " + arrayType);
        }
        return new ElementHandle(arrayType).self();
    }

    @Substitute
    static VarHandle byteArrayViewVarHandle(Class<?> viewType, ByteOrder order) {
        return new ByteArrayView(viewType, order).self();
    }

    @Substitute
    static VarHandle byteBufferViewVarHandle(Class<?> viewType, ByteOrder order) {
        return new ByteBufferView(viewType, order).self();
    }

    // Invokers

    @Substitute
    static MethodHandle exactInvoker(MethodType type) {
        return Handles.invoker(type, true);
    }

    @Substitute
    static MethodHandle invoker(MethodType type) {
        return Handles.invoker(type, false);
    }

    @Substitute
    static MethodHandle spreadInvoker(MethodType type, int leading) {
        int length = type.parameterCount() - leading;
        if (leading < 0 || length < 0) {
            throw new IllegalArgumentException("bad argument count: " + leading);
        }
        return invoker(type.asSpreaderType(Object[].class, leading, length))
                .asSpreader(Object[].class, length);
    }

    @Substitute
    static MethodHandle varHandleExactInvoker(VarHandle.AccessMode mode, MethodType type) {
        return Handles.invoker(mode, type, true);
    }

    @Substitute
    static MethodHandle varHandleInvoker(VarHandle.AccessMode mode, MethodType type) {
        return Handles.invoker(mode, type, false);
    }

    // Values

    @Substitute
    static MethodHandle identity(Class<?> type) {
        return Handles.make(MethodType.methodType(type, type), arguments -> arguments[0]);
    }

    @Substitute
    @Before(25)
    private static MethodHandle zero(Wrapper kind, Class<?> type) {
        Object zero = Conversion.zeroOf(type);
        return Handles.make(MethodType.methodType(type), arguments -> zero);
    }

    @Since(25)
    @Substitute
    private static MethodHandle primitiveZero(Wrapper kind) {
        return zero(kind, kind.primitiveType());
    }

    // Arguments and results

    @Alias
    private static native Class<?>[] insertArgumentsChecks(
            MethodHandle target, int count, int position);

    @Substitute
    static MethodHandle insertArguments(MethodHandle target, int position, Object[] values) {
        Class<?>[] types = insertArgumentsChecks(target, values.length, position);
        Object[] fitted = new Object[values.length];
        for (int i = 0; i < fitted.length; i++) {
            Class<?> type = types[position + i];
            fitted[i] =
                    type.isPrimitive()
                            ? Wrapper.forPrimitiveType(type).convert(values[i], type)
                            : type.cast(values[i]);
        }
        return fitted.length == 0 ? target : Combinators.insert(target, position, fitted);
    }

    @Alias
    @Before(21)
    private static native int dropArgumentChecks(
            MethodType type, int position, List<Class<?>> dropped);

    @Substitute
    @Before(21)
    private static MethodHandle dropArguments0(
            MethodHandle target, int position, List<Class<?>> dropped) {
        int count = dropArgumentChecks(target.type(), position, dropped);
        MethodType type = target.type().insertParameterTypes(position, dropped);
        return count == 0 ? target : Combinators.drop(target, type, position, count);
    }

    @Since(21)
    @Alias
    private static native int dropArgumentChecks(MethodType type, int position, Class<?>[] dropped);

    @Since(21)
    @Substitute
    static MethodHandle dropArgumentsTrusted(MethodHandle target, int position, Class<?>[] dropped) {
        int count = dropArgumentChecks(target.type(), position, dropped);
        MethodType type = target.type().insertParameterTypes(position, dropped);
        return count == 0 ? target : Combinators.drop(target, type, position, count);
    }

    @Substitute
    static MethodHandle dropReturn(MethodHandle target) {
        MethodType type = target.type().changeReturnType(void.class);
        return type == target.type() ? target : Conversion.adapt(target, type, true);
    }

    @Substitute
    static MethodHandle permuteArguments(MethodHandle target, MethodType type, int[] order) {
        int[] sources = order.clone();
        MethodHandles.permuteArgumentChecks(sources, type, target.type());
        return Combinators.permute(target, type, sources);
    }

    @Alias
    private static native void filterArgumentChecks(
            MethodHandle target, int position, MethodHandle filter);

    @Substitute
    static MethodHandle filterArgument(MethodHandle target, int position, MethodHandle filter) {
        filterArgumentChecks(target, position, filter);
        return Combinators.collect(target, position, filter, false);
    }

    /** The positions count the handle itself, and run from right to left. */
    @Substitute
    private static MethodHandle filterRepeatedArgument(
            MethodHandle target, MethodHandle filter, int[] positions) {
        MethodHandle filtered = target;
        for (int position : positions) {
            filtered = Combinators.collect(filtered, position - 1, filter, false);
        }
        return filtered;
    }

    @Alias
    private static native MethodType collectArgumentsChecks(
            MethodHandle target, int position, MethodHandle filter);

    @Substitute
    static MethodHandle collectArguments(MethodHandle target, int position, MethodHandle filter) {
        collectArgumentsChecks(target, position, filter);
        return Combinators.collect(target, position, filter, false);
    }

    @Alias
    private static native Class<?> foldArgumentChecks(
            int position, MethodType target, MethodType combiner);

    @Substitute
    static MethodHandle foldArguments(MethodHandle target, int position, MethodHandle combiner) {
        foldArgumentChecks(position, target.type(), combiner.type());
        return Combinators.collect(target, position, combiner, true);
    }

    @Alias
    private static native void filterReturnValueChecks(MethodType target, MethodType filter);

    @Substitute
    static MethodHandle filterReturnValue(MethodHandle target, MethodHandle filter) {
        filterReturnValueChecks(target.type(), filter.type());
        return Combinators.filterResult(target, filter);
    }

    /** The filter takes the result last, after arguments that follow the target's own. */
    @Substitute
    static MethodHandle collectReturnValue(MethodHandle target, MethodHandle filter) {
        int own = target.type().parameterCount(), added = filter.type().parameterCount() - 1;
        MethodHandle joined = Combinators.collect(filter, added, target, false);
        int[] sources = new int[own + added];
        for (int i = 0; i < sources.length; i++) {
            sources[i] = (own + i) % sources.length;
        }
        MethodType type =
                filter.type().dropParameterTypes(added, added + 1).insertParameterTypes(0, target.type().ptypes());
        return Combinators.permute(joined, type, sources);
    }
}
