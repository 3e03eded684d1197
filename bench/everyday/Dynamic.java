import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.concurrent.TimeUnit;
import java.util.function.IntUnaryOperator;

/** Reflection, method handles, proxies and exceptions. */
final class Dynamic {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Column {
        String value();
    }

    public static class Bean {
        public String name = "bean";
        public int count = 3;

        public Bean() {}

        @Column("name")
        public String getName() {
            return name;
        }

        public int plus(int more) {
            return count + more;
        }
    }

    private Dynamic() {}

    static void addAll() throws ReflectiveOperationException {
        addReflection();
        addHandles();
        Everyday.add("throw and catch", i -> caught(i, 0).getMessage().length());
        Everyday.add("throw through ten frames", i -> caught(i, 10).getMessage().length());
        Everyday.add("getStackTrace", i -> new Throwable().getStackTrace()[0].getLineNumber());
        Everyday.add("StackWalker: the caller", i -> StackWalker.getInstance()
                .walk(frames -> frames.skip(1).findFirst()).orElseThrow().getLineNumber());
    }

    private static void addReflection() throws ReflectiveOperationException {
        Bean bean = new Bean();
        Method getter = Bean.class.getMethod("getName");
        Method plus = Bean.class.getMethod("plus", int.class);
        Field name = Bean.class.getField("name");
        Field count = Bean.class.getField("count");
        Constructor<Bean> constructor = Bean.class.getConstructor();
        Object[] things = {bean, "text", 1, new int[0]};
        Class<?>[] types = {Comparable.class, Bean.class, Number.class};
        IntUnaryOperator proxy = (IntUnaryOperator) Proxy.newProxyInstance(
                Dynamic.class.getClassLoader(), new Class<?>[] {IntUnaryOperator.class},
                (self, method, arguments) -> arguments[0]);
        Everyday.add("Method.invoke, a getter", i -> Everyday.keep(getter.invoke(bean)));
        Everyday.add("Method.invoke, with numbers", i -> (Integer) plus.invoke(bean, i & 63));
        Everyday.add("Field.get", i -> Everyday.keep(name.get(bean)));
        Everyday.add("Field.setInt", i -> {
            count.setInt(bean, 3);
            return bean.count;
        });
        Everyday.add("Constructor.newInstance", i -> Everyday.keep(constructor.newInstance()));
        Everyday.add("getMethod", i -> Everyday.keep(Bean.class.getMethod("getName")));
        Everyday.add("getAnnotation", i -> getter.getAnnotation(Column.class).value().length());
        Everyday.add("Class.forName", i -> Everyday.keep(Class.forName("java.util.ArrayList")));
        Everyday.add("Class.isInstance", i -> types[i % 3].isInstance(things[i & 3]) ? 1 : 0);
        Everyday.add("Enum.valueOf", i -> TimeUnit.valueOf((i & 1) == 0 ? "DAYS" : "HOURS").ordinal());
        Everyday.add("a call of a proxy", i -> proxy.applyAsInt(i & 63));
    }

    private static void addHandles() throws ReflectiveOperationException {
        Bean bean = new Bean();
        MethodHandle plus =
                MethodHandles.lookup().findVirtual(Bean.class, "plus", MethodType.methodType(int.class, int.class));
        MethodHandle bound = plus.bindTo(bean);
        Everyday.add("MethodHandle.invokeExact", i -> (int) plus.invokeExact(bean, i));
        Everyday.add("MethodHandle.invoke, bound", i -> (long) bound.invoke(i));
    }

    private static RuntimeException caught(int number, int depth) {
        try {
            fail(number, depth);
            throw new AssertionError();
        } catch (IllegalStateException failure) {
            return failure;
        }
    }

    private static void fail(int number, int depth) {
        if (depth > 0) {
            fail(number, depth - 1);
        } else if (number >= 0) {
            throw new IllegalStateException("failed");
        }
    }
}
