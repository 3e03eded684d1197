// Only with: -O0

import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;

import java.io.IOException;
import java.io.Serializable;
import java.lang.invoke.*;
import java.lang.reflect.Method;
import java.util.*;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.function.*;

/** Method handles, VarHandles that are found at run time, and what bootstrap methods link. */
public class Handles {
    interface Check {
        Object run() throws Throwable;
    }

    public interface Named {
        String name() throws IOException;

        default String greeting() {
            return "hello";
        }
    }

    static class Base implements Named {
        static long total = 5;
        final int fixed = 3;
        volatile int count;
        String text = "text";

        public String name() {
            return "base";
        }

        protected double scale(int by, double offset) {
            return count / by + offset;
        }
    }

    static class Derived extends Base {
        private Derived(String text, int count) {
            this.text = text;
            this.count = count;
        }

        @Override
        public String name() {
            return "derived";
        }

        @Override
        public String greeting() {
            return "hi";
        }

        static Lookup own() {
            return lookup();
        }
    }

    static class Late {
        static int value = report();

        static int report() {
            System.out.println("Late is initialised");
            return 7;
        }
    }

    /** Its handles are made by the build. */
    static class Constants {
        static final MethodHandle ADD, CREATE, COUNT, TOTAL, LATE, NAME, INCREMENT;
        static final MethodType TYPE = methodType(int.class, int.class, int.class);

        static {
            try {
                ADD = lookup().findStatic(Handles.class, "add", TYPE);
                CREATE =
                        lookup().findConstructor(
                                        Derived.class,
                                        methodType(void.class, String.class, int.class));
                COUNT = lookup().findSetter(Derived.class, "count", int.class);
                TOTAL = lookup().findStaticGetter(Base.class, "total", long.class);
                LATE = lookup().findStaticGetter(Late.class, "value", int.class);
                NAME = publicLookup().findVirtual(Object.class, "toString", methodType(String.class));
                INCREMENT = insertArguments(ADD, 1, 1).asType(methodType(long.class, Integer.class));
            } catch (ReflectiveOperationException e) {
                throw new AssertionError(e);
            }
        }
    }

    static final Lookup LOOKUP = lookup();
    static final MutableCallSite SITE = new MutableCallSite(Constants.TYPE);
    static final int NUMBER = 12;
    static int checks;

    static int add(int left, int right) {
        return left + right;
    }

    static String join(String separator, Object... parts) {
        return separator + Arrays.toString(parts);
    }

    static int sum(int... values) {
        return values.length == 0 ? 0 : values[0] + sum(Arrays.copyOfRange(values, 1, values.length));
    }

    static boolean isSmall(int value) {
        return value < 100;
    }

    static int noisy(int value) {
        System.out.print("<" + value + ">");
        return value * 2;
    }

    static String fail() throws IOException {
        throw new IOException("failed");
    }

    static int cleanUp(Throwable thrown, int result) {
        System.out.print("[" + thrown + "]");
        return result + 1;
    }

    static void show(Check check) {
        Object outcome;
        try {
            outcome = check.run();
        } catch (NullPointerException e) {
            outcome = e.getClass();
        } catch (Throwable e) {
            outcome = e + (e.getCause() == null ? "" : " from " + e.getCause().getClass());
        }
        String text = outcome instanceof Object[] all ? Arrays.toString(all) : "" + outcome;
        System.out.println(++checks + " " + text.replaceAll("@\\p{XDigit}+", ""));
    }

    static MethodHandle own(String name, Class<?> result, Class<?>... parameters) throws Throwable {
        return LOOKUP.findStatic(Handles.class, name, methodType(result, parameters));
    }

    static void constants() {
        show(() -> (int) Constants.ADD.invokeExact(1, 2));
        show(() -> (long) Constants.ADD.invokeExact(1, 2));
        show(() -> Constants.ADD.invoke((short) 1, 'a') + " " + Constants.INCREMENT.invoke(4));
        show(() -> Constants.TYPE == methodType(int.class, List.of(int.class, int.class)));
        show(() -> Constants.TYPE.wrap() + " " + Constants.TYPE.wrap().erase().hasPrimitives());
        show(() -> ((Derived) Constants.CREATE.invokeExact("made", 2)).text);
        show(() -> Constants.COUNT.invoke(null, 1));
        show(() -> Constants.TOTAL.invoke() + " " + Constants.NAME.invoke(List.of(1)));
        show(() -> Constants.LATE);
        show(() -> Constants.LATE.invoke());
        show(() -> LOOKUP.revealDirect(Constants.CREATE));
    }

    static void lookups(Derived item) {
        MethodType text = methodType(String.class);
        show(() -> LOOKUP.findVirtual(Named.class, "name", text).invoke(item));
        show(() -> LOOKUP.findVirtual(Base.class, "greeting", text).invoke(item));
        show(() -> LOOKUP.findVirtual(Named.class, "name", text).invoke((Named) null));
        show(() -> Derived.own().findSpecial(Base.class, "name", text, Derived.class).invoke(item));
        show(() -> LOOKUP.findSpecial(Base.class, "name", text, Derived.class));
        show(() -> {
            Method greeting = Named.class.getMethod("greeting");
            return privateLookupIn(Named.class, LOOKUP).unreflectSpecial(greeting, Named.class).invoke(item);
        });
        show(() -> LOOKUP.bind(item, "name", text).invoke());
        show(() -> LOOKUP.findVirtual(int[].class, "clone", methodType(Object.class)).invoke(new int[3]).getClass());
        show(() -> LOOKUP.findVirtual(Base.class, "absent", text));
        show(() -> LOOKUP.findStatic(Base.class, "name", text));
        show(() -> LOOKUP.findConstructor(Base.class, methodType(void.class, int.class)));
        show(() -> LOOKUP.findConstructor(Number.class, methodType(void.class)).invoke());
        show(() -> LOOKUP.findGetter(Base.class, "text", int.class));
        show(() -> LOOKUP.findGetter(Base.class, "total", long.class));
        show(() -> LOOKUP.findSetter(Base.class, "fixed", int.class));
        show(() -> LOOKUP.findGetter(String.class, "hash", int.class));
        show(() -> LOOKUP.findVirtual(String.class, "isLatin1", methodType(boolean.class)));
        show(() -> publicLookup().findVirtual(Base.class, "name", text));
        show(() -> LOOKUP.dropLookupMode(Lookup.PRIVATE).findConstructor(Derived.class, methodType(void.class, String.class, int.class)));
        show(() -> privateLookupIn(String.class, LOOKUP));
        show(() -> LOOKUP.in(Base.class) + " " + LOOKUP.in(String.class) + " " + publicLookup());
        show(() -> LOOKUP.findClass("Handles$Base") + " " + LOOKUP.ensureInitialized(Late.class));
        show(() -> {
            LOOKUP.findSetter(Derived.class, "text", String.class).invoke(item, "new");
            LOOKUP.findStaticSetter(Derived.class, "total", long.class).invoke(9);
            return LOOKUP.unreflectGetter(Base.class.getDeclaredField("text")).invoke(item) + " " + Base.total;
        });
        show(() -> {
            MethodHandle scale = LOOKUP.unreflect(Base.class.getDeclaredMethod("scale", int.class, double.class));
            return scale.invoke(item, 2, 1) + " " + LOOKUP.revealDirect(scale) + " " + reflectAs(Method.class, scale);
        });
        show(() -> LOOKUP.unreflectConstructor(Base.class.getDeclaredConstructor()).invoke().getClass());
        show(() -> LOOKUP.revealDirect(Constants.INCREMENT));
    }

    static void conversions(MethodHandle add) {
        Class<?>[] types = {
            boolean.class, byte.class, char.class, short.class, int.class, long.class, float.class,
            double.class, Integer.class, Number.class, Comparable.class, Object.class
        };
        Object[] values = {true, (byte) -3, 'c', (short) 300, 70001, 1L << 40 | 5, 3e9f, -2.5, null, "s"};
        for (Class<?> from : types) {
            StringBuilder row = new StringBuilder();
            for (Class<?> to : types) {
                for (int i = 0; i < 2 * values.length; i++) {
                    try {
                        MethodType type = methodType(to, from);
                        MethodHandle cast = i % 2 == 0 ? identity(from).asType(type) : explicitCastArguments(identity(from), type);
                        row.append(cast.invokeWithArguments(new Object[] {values[i / 2]})).append(' ');
                    } catch (Throwable e) {
                        row.append(e.getClass().getSimpleName().charAt(0));
                    }
                }
            }
            show(() -> row);
        }
        show(() -> add.invoke(1L, 2));
        show(() -> add.invoke((Object) 1L, 2));
        show(() -> add.invoke((Object) "1", 2));
        show(() -> (String) add.invoke(1, 2));
        show(() -> add.invokeWithArguments(List.of(1, 2, 3)));
        show(() -> (int) empty(methodType(void.class)).invoke() + " " + zero(double.class).invoke() + dropReturn(add).invoke(1, 2));
    }

    static void arrays(MethodHandle add) throws Throwable {
        MethodHandle join = own("join", String.class, String.class, Object[].class);
        MethodHandle sum = own("sum", int.class, int[].class);
        show(() -> join.isVarargsCollector() + " " + join.invoke("-", 1, 2.0) + join.invoke("+") + sum.invoke(1, 'a', (byte) 3));
        show(() -> join.bindTo("=").isVarargsCollector() + " " + join.asFixedArity().invoke("-", 1));
        show(() -> join.asCollector(String[].class, 2).invoke("-", "a", "b") + " " + sum.invokeWithArguments(Collections.nCopies(200, 2)));
        show(() -> add.asSpreader(int[].class, 2).invoke(new int[] {1, 2}) + " " + add.asSpreader(0, Object[].class, 1).invoke(new Object[] {1}, 2));
        show(() -> add.asSpreader(int[].class, 2).invoke(new int[3]));
        show(() -> {
            long[] made = (long[]) arrayConstructor(long[].class).invoke(2);
            arrayElementSetter(long[].class).invoke(made, 1, 5);
            return arrayElementGetter(long[].class).invoke(made, 1) + " " + arrayLength(long[].class).invoke(made);
        });
        show(() -> arrayElementGetter(String[].class).invoke(new String[1], 1));
        show(() -> arrayElementSetter(Object[].class).invoke(new String[1], 0, 1));
    }

    static void combinators(MethodHandle add) throws Throwable {
        MethodHandle noisy = own("noisy", int.class, int.class);
        MethodHandle small = own("isSmall", boolean.class, int.class);
        MethodHandle divide = LOOKUP.findStatic(Math.class, "floorDiv", add.type());
        MethodHandle one = constant(int.class, 1);
        show(() -> filterArguments(add, 0, noisy, noisy).invoke(1, 2) + " " + filterReturnValue(add, noisy).invoke(1, 2));
        show(() -> collectArguments(divide, 1, add).invoke(20, 2, 3) + " " + foldArguments(divide, noisy).invoke(4));
        show(() -> foldArguments(add, 1, dropReturn(noisy)).invoke(1, 2) + " " + collectArguments(add, 1, dropReturn(noisy)).invoke(1, 2, 3));
        show(() -> permuteArguments(divide, methodType(int.class, int.class, String.class, int.class), 2, 0).invoke(2, "", 8));
        show(() -> dropArguments(add, 1, String.class, long.class).invoke(1, "", 2, 3) + " " + insertArguments(add, 0, 'a', (byte) 1).invoke());
        show(() -> insertArguments(add, 0, 1L));
        show(() -> filterArguments(add, 0, small));
        show(() -> guardWithTest(small, add, divide).invoke(6, 3) + " " + guardWithTest(small, add, divide).invoke(600, 3));
        show(() -> catchException(divide, ArithmeticException.class, dropArguments(add, 0, Exception.class)).invoke(6, 0));
        show(() -> catchException(divide, IOException.class, dropArguments(add, 0, Exception.class)).invoke(6, 0));
        show(() -> throwException(int.class, IOException.class).invoke(new IOException("thrown")));
        MethodHandle guarded = tryFinally(divide, own("cleanUp", int.class, Throwable.class, int.class));
        show(() -> guarded.invoke(6, 2));
        show(() -> guarded.invoke(6, 0));
        show(() -> tableSwitch(add, divide, divide).invoke(1, 1) + " " + tableSwitch(add, divide).invoke(-1, 1));
        show(() -> whileLoop(one, small, noisy).invoke() + " " + doWhileLoop(constant(int.class, 200), noisy, small).invoke());
        show(() -> countedLoop(identity(int.class), one, add).invoke(10) + " " + iteratedLoop(null, one, add).invoke(List.of(1, 2, 3)));
        show(() -> invoker(add.type().generic()).invoke(add, 1, 2) + " " + spreadInvoker(add.type(), 1).invoke(add, 1, new Object[] {2}));
        show(() -> exactInvoker(add.type()).invoke(noisy, 1, 2));
        try {
            filterReturnValue(add, insertArguments(divide, 1, 0)).invoke(1, 2);
        } catch (ArithmeticException e) {
            e.printStackTrace();
        }
    }

    static void sites(MethodHandle add) throws Throwable {
        MutableCallSite site = new MutableCallSite(methodType(int.class));
        MethodHandle current = site.dynamicInvoker();
        show(() -> current.invoke());
        site.setTarget(constant(int.class, 4));
        show(() -> current.invoke());
        show(() -> {
            new VolatileCallSite(add).setTarget(current);
            return null;
        });
        SwitchPoint point = new SwitchPoint();
        MethodHandle switched = point.guardWithTest(current, zero(int.class));
        show(() -> switched.invoke());
        SwitchPoint.invalidateAll(new SwitchPoint[] {point});
        show(() -> switched.invoke());
    }

    static void interfaces(MethodHandle add) {
        show(() -> {
            IntBinaryOperator operator = MethodHandleProxies.asInterfaceInstance(IntBinaryOperator.class, add);
            return operator.applyAsInt(1, 2) + " " + (MethodHandleProxies.wrapperInstanceTarget(operator) == add);
        });
        show(() -> MethodHandleProxies.asInterfaceInstance(Named.class, own("fail", String.class)).name());
        show(() -> MethodHandleProxies.asInterfaceInstance(Supplier.class, own("fail", String.class)).get());
        show(() -> MethodHandleProxies.asInterfaceInstance(List.class, add));
        MethodType erased = methodType(Object.class, Object.class);
        MethodType exact = methodType(Integer.class, Integer.class);
        MethodType factory = methodType(Function.class, int.class);
        show(() -> {
            CallSite made = LambdaMetafactory.metafactory(LOOKUP, "apply", factory, erased, add, exact);
            @SuppressWarnings("unchecked")
            Function<Integer, Integer> plus = (Function<Integer, Integer>) made.getTarget().invokeExact(40);
            return plus.andThen(plus).apply(2) + " " + (plus instanceof Serializable) + " " + plus.getClass().isSynthetic();
        });
        show(() -> LambdaMetafactory.altMetafactory(LOOKUP, "apply", factory, erased, add, exact, 1).getTarget().invoke(1) instanceof Serializable);
        show(() -> LambdaMetafactory.metafactory(LOOKUP, "apply", methodType(Function.class), erased, add, exact));
        show(() -> StringConcatFactory.makeConcatWithConstants(LOOKUP, "", methodType(String.class, char.class, Object.class), "\1\2\1.", 5).getTarget().invoke('a', null));
    }

    static void variables(Derived item, String suffix) throws Throwable {
        VarHandle count = LOOKUP.findVarHandle(Derived.class, "coun" + suffix, int.class);
        VarHandle total = LOOKUP.findStaticVarHandle(Base.class, suffix + "otal", long.class);
        show(() -> count.getAndAdd(item, 2) + " " + total.getAndBitwiseOr(16) + " " + Base.total + " " + count.coordinateTypes());
        show(() -> count.toMethodHandle(VarHandle.AccessMode.COMPARE_AND_SET).invoke(item, 42, 1) + " " + item.count);
        show(() -> varHandleInvoker(VarHandle.AccessMode.GET, methodType(double.class)).invoke(total));
        show(() -> varHandleExactInvoker(VarHandle.AccessMode.GET, methodType(double.class)).invoke(total));
        show(() -> (String) count.get(item));
        show(() -> count.get());
        show(() -> (int) count.withInvokeExactBehavior().get(item));
        show(() -> (int) count.withInvokeExactBehavior().get((Base) item));
        show(() -> LOOKUP.unreflectVarHandle(Base.class.getDeclaredField("fixed")).getAndSet(item, 1));
        show(() -> AtomicIntegerFieldUpdater.newUpdater(Base.class, "coun" + suffix).incrementAndGet(item));
    }

    static CallSite link(Lookup caller, String name, MethodType type, Object... constants) {
        System.out.println(caller + " links " + name + type + Arrays.toString(constants));
        return SITE;
    }

    static void bootstraps(MethodHandle add) {
        show(() -> (Dynamic.type() == add.type()) + " " + Dynamic.handle() + (Dynamic.handle() == Dynamic.handle()));
        for (Check check : List.<Check>of(Dynamic::missingType, Dynamic::absent, Dynamic::hidden)) {
            try {
                check.run();
            } catch (Throwable e) {
                show(e::getClass);
            }
        }
        show(() -> Dynamic.number() + " " + Dynamic.number() + " " + Dynamic.nothing() + " " + Dynamic.field());
        show(() -> Dynamic.linked(1, 2));
        SITE.setTarget(add);
        show(() -> Dynamic.linked(1, 2));
        show(() -> {
            Dynamic.misfit();
            return null;
        });
        show(() -> List.of("text", 7, 8L, 'x').stream().map(value -> Dynamic.choose(value, 0)).toList());
    }

    public static void main(String[] arguments) throws Throwable {
        Derived item = new Derived("item", 40);
        MethodHandle add = own("add", int.class, int.class, int.class);
        constants();
        lookups(item);
        conversions(add);
        arrays(add);
        combinators(add);
        sites(add);
        bootstraps(add);
        interfaces(add);
        variables(item, arguments[0].substring(0, 1));
    }
}
