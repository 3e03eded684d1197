package java.lang.invoke;

import static java.lang.invoke.Combinators.splice;
import static java.lang.invoke.Handles.codeOf;
import static java.lang.invoke.Handles.make;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Unsupported;
import java.lang.reflect.Array;
import java.util.Iterator;
import java.util.List;

/** The handles that choose, catch and repeat. The JDK has given their parts matching types. */
@Effects(Effect.HIDDEN)
final class ControlFlow {
    private ControlFlow() {}

    static MethodHandle guard(MethodHandle test, MethodHandle target, MethodHandle fallback) {
        Code condition = codeOf(test);
        Code then = codeOf(target);
        Code otherwise = codeOf(fallback);
        return make(
                target.type(),
                arguments ->
                        (boolean) condition.run(arguments)
                                ? then.run(arguments)
                                : otherwise.run(arguments));
    }

    static MethodHandle choose(MethodHandle fallback, MethodHandle[] cases) {
        return make(
                fallback.type(),
                arguments -> {
                    int index = (int) arguments[0];
                    return codeOf(index >= 0 && index < cases.length ? cases[index] : fallback)
                            .run(arguments);
                });
    }

    static MethodHandle tryCatch(MethodHandle target, Class<?> caught, MethodHandle handler) {
        return make(
                target.type(),
                arguments -> {
                    try {
                        return codeOf(target).run(arguments);
                    } catch (Throwable thrown) {
                        if (!caught.isInstance(thrown)) {
                            throw thrown;
                        }
                        return codeOf(handler).run(splice(arguments, 0, 0, new Object[] {thrown}));
                    }
                });
    }

    static MethodHandle tryFinally(MethodHandle target, MethodHandle cleanup) {
        Class<?> type = target.type().returnType();
        return make(
                target.type(),
                arguments -> {
                    Object result = Conversion.zeroOf(type);
                    Throwable thrown = null;
                    try {
                        result = codeOf(target).run(arguments);
                    } catch (Throwable failure) {
                        thrown = failure;
                    }
                    Object[] outcome =
                            type == void.class
                                    ? new Object[] {thrown}
                                    : new Object[] {thrown, result};
                    result = codeOf(cleanup).run(splice(arguments, 0, 0, outcome));
                    if (thrown != null) {
                        throw thrown;
                    }
                    return result;
                });
    }

    /** A clause of {@link MethodHandles#loop}. Its variable is -1 if it has none. */
    private record Clause(int variable, Code start, Code step, Code test, Code finish) {}

    static MethodHandle loop(
            MethodType type,
            List<MethodHandle> starts,
            List<MethodHandle> steps,
            List<MethodHandle> tests,
            List<MethodHandle> finishes) {
        Clause[] clauses = new Clause[starts.size()];
        int count = 0;
        for (int i = 0; i < clauses.length; i++) {
            clauses[i] =
                    new Clause(
                            starts.get(i).type().returnType() == void.class ? -1 : count++,
                            codeOf(starts.get(i)),
                            codeOf(steps.get(i)),
                            codeOf(tests.get(i)),
                            codeOf(finishes.get(i)));
        }
        Object[] variables = new Object[count];
        return make(type, arguments -> run(clauses, arguments, splice(arguments, 0, 0, variables)));
    }

    private static Object run(Clause[] clauses, Object[] arguments, Object[] state)
            throws Throwable {
        for (Clause clause : clauses) {
            assign(state, clause, clause.start.run(arguments));
        }
        while (true) {
            for (Clause clause : clauses) {
                assign(state, clause, clause.step.run(state));
                if (!(boolean) clause.test.run(state)) {
                    return clause.finish.run(state);
                }
            }
        }
    }

    private static void assign(Object[] state, Clause clause, Object value) {
        if (clause.variable >= 0) {
            state[clause.variable] = value;
        }
    }

    /** The parts from which the JDK puts its counted and iterated loops, and arrays, together. */
    static MethodHandle part(int which) {
        return switch (which) {
            case MethodHandleImpl.MH_countedLoopPred ->
                    make(
                            MethodType.methodType(boolean.class, int.class, int.class),
                            arguments -> (int) arguments[1] < (int) arguments[0]);
            case MethodHandleImpl.MH_countedLoopStep ->
                    make(
                            MethodType.methodType(int.class, int.class, int.class),
                            arguments -> (int) arguments[1] + 1);
            case MethodHandleImpl.MH_initIterator ->
                    make(
                            MethodType.methodType(Iterator.class, Iterable.class),
                            arguments -> ((Iterable<?>) arguments[0]).iterator());
            case MethodHandleImpl.MH_iteratePred ->
                    make(
                            MethodType.methodType(boolean.class, Iterator.class),
                            arguments -> ((Iterator<?>) arguments[0]).hasNext());
            case MethodHandleImpl.MH_iterateNext ->
                    make(
                            MethodType.methodType(Object.class, Iterator.class),
                            arguments -> ((Iterator<?>) arguments[0]).next());
            case MethodHandleImpl.MH_Array_newInstance ->
                    make(
                            MethodType.methodType(Object.class, Class.class, int.class),
                            arguments ->
                                    Array.newInstance((Class<?>) arguments[0], (int) arguments[1]));
            default -> throw Unsupported.error("the JDK's internal method handle " + which);
        };
    }
}
