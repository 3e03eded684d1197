package java.lang.invoke;

import static java.lang.invoke.Handles.codeOf;
import static java.lang.invoke.Handles.make;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Heap;
import java.lang.reflect.Array;
import java.util.Arrays;

/** The handles that rearrange arguments. The JDK has checked the types and positions. */
@Effects(Effect.HIDDEN)
final class Combinators {
    private static final Object[] NOTHING = {};

    private Combinators() {}

    /** A copy of the values, without {@code count} of them at a position. */
    static Object[] splice(Object[] values, int position, int count) {
        return splice(values, position, count, NOTHING);
    }

    static Object[] splice(Object[] values, int position, int count, Object[] inserted) {
        Object[] result = new Object[values.length - count + inserted.length];
        int next = 0;
        for (int i = 0; i < position; i++) {
            result[next++] = values[i];
        }
        for (Object value : inserted) {
            result[next++] = value;
        }
        for (int i = position + count; i < values.length; i++) {
            result[next++] = values[i];
        }
        return result;
    }

    /** The values must be of the types of the parameters that they fill. */
    static BoundMethodHandle insert(MethodHandle target, int position, Object... values) {
        Code code = codeOf(target);
        return make(
                target.type().dropParameterTypes(position, position + values.length),
                arguments -> code.run(splice(arguments, position, 0, values)));
    }

    static MethodHandle drop(MethodHandle target, MethodType type, int position, int count) {
        Code code = codeOf(target);
        return make(type, arguments -> code.run(splice(arguments, position, count)));
    }

    static MethodHandle permute(MethodHandle target, MethodType type, int[] sources) {
        Code code = codeOf(target);
        return make(
                type,
                arguments -> {
                    Object[] chosen = new Object[sources.length];
                    for (int i = 0; i < chosen.length; i++) {
                        chosen[i] = arguments[sources[i]];
                    }
                    return code.run(chosen);
                });
    }

    /** Gives the filter its arguments from a position, and puts its result, if any, there. */
    static MethodHandle collect(
            MethodHandle target, int position, MethodHandle filter, boolean keepsArguments) {
        MethodType filterType = filter.type();
        int count = filterType.parameterCount();
        boolean hasResult = filterType.returnType() != void.class;
        int end = hasResult ? position + 1 : position;
        MethodType type = target.type().dropParameterTypes(position, end);
        Code first = codeOf(filter);
        Code then = codeOf(target);
        return make(
                keepsArguments ? type : type.insertParameterTypes(position, filterType.ptypes()),
                arguments -> {
                    Object value =
                            first.run(Arrays.copyOfRange(arguments, position, position + count));
                    Object[] inserted = hasResult ? new Object[] {value} : NOTHING;
                    return then.run(
                            splice(arguments, position, keepsArguments ? 0 : count, inserted));
                });
    }

    static MethodHandle filterResult(MethodHandle target, MethodHandle filter) {
        boolean hasResult = target.type().returnType() != void.class;
        Code first = codeOf(target);
        Code then = codeOf(filter);
        return make(
                target.type().changeReturnType(filter.type().returnType()),
                arguments -> {
                    Object value = first.run(arguments);
                    return then.run(hasResult ? new Object[] {value} : NOTHING);
                });
    }

    static MethodHandle spread(MethodHandle target, int position, Class<?> arrayType, int length) {
        Code code = codeOf(target);
        return make(
                target.type().replaceParameterTypes(position, position + length, arrayType),
                arguments ->
                        code.run(
                                splice(
                                        arguments,
                                        position,
                                        1,
                                        elementsOf(arguments[position], length))));
    }

    private static Object[] elementsOf(Object array, int length) {
        MethodHandleImpl.checkSpreadArgument(array, length);
        if (array instanceof Object[] references) {
            return references;
        }
        Object[] boxes = new Object[length];
        for (int i = 0; i < length; i++) {
            boxes[i] = Array.get(array, i);
        }
        return boxes;
    }

    static MethodHandle gather(MethodHandle target, int position, Class<?> arrayType, int length) {
        Code code = codeOf(target);
        return make(
                target.type().asCollectorType(arrayType, position, length),
                arguments -> {
                    Object array = Heap.newArray(arrayType, length);
                    for (int i = 0; i < length; i++) {
                        store(array, i, arguments[position + i]);
                    }
                    return code.run(splice(arguments, position, length, new Object[] {array}));
                });
    }

    static MethodHandle arrayAccessor(Class<?> arrayType, MethodHandleImpl.ArrayAccess access) {
        Class<?> element = arrayType.getComponentType();
        if (element == null) {
            throw new IllegalArgumentException("not an array: " + arrayType);
        } else if (access == MethodHandleImpl.ArrayAccess.LENGTH) {
            return make(
                    MethodType.methodType(int.class, arrayType),
                    arguments -> Array.getLength(arguments[0]));
        } else if (access == MethodHandleImpl.ArrayAccess.GET) {
            return make(
                    MethodType.methodType(element, arrayType, int.class),
                    arguments -> Array.get(arguments[0], checkedIndex(arguments)));
        }
        return make(
                MethodType.methodType(void.class, arrayType, int.class, element),
                arguments -> {
                    store(arguments[0], checkedIndex(arguments), arguments[2]);
                    return null;
                });
    }

    private static int checkedIndex(Object[] arrayAndIndex) {
        return DirectHandle.checkIndex((int) arrayAndIndex[1], Array.getLength(arrayAndIndex[0]));
    }

    private static void store(Object array, int index, Object value) {
        if (array instanceof Object[] references) {
            references[index] = value;
        } else {
            Array.set(array, index, value);
        }
    }
}
