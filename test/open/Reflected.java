import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntUnaryOperator;

/** Reflective calls and proxies, which an open image has quick ways for. */
public class Reflected {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Label {
        String value();
    }

    @Label("kinds")
    public static class Kinds {
        public boolean not(boolean value) { return !value; }
        public byte ofByte(byte value) { return (byte) (value >> 1); }
        public char ofChar(char value) { return (char) (value >> 1); }
        public short ofShort(short value) { return (short) (value >> 1); }
        public int ofInt(int value) { return value >> 1; }
        public long ofLong(long value) { return value >> 1; }
        public float ofFloat(float value) { return value / 2; }
        public double ofDouble(double value) { return value / 2; }
        public Object same(Comparable<?> value) { return value; }
        public void nothing(int value) {}
        public static int negated(short value) { return -value; }
    }

    static class LateKinds extends Kinds {
        @Override
        public int ofInt(int value) { return value + 1; }
    }

    static void callAll(Kinds receiver) throws Throwable {
        Object[] values = {true, (byte) -128, '\uffff', (short) -300, -70000, -1L << 40, 1.5f, 2.5, "text", null};
        Method[] methods = Kinds.class.getDeclaredMethods();
        Arrays.sort(methods, Comparator.comparing(Method::getName));
        for (Method method : methods) {
            StringBuilder line = new StringBuilder(method.getName());
            for (Object value : values) {
                try {
                    Object result = method.invoke(receiver, value);
                    var handle = MethodHandles.lookup().unreflect(method);
                    Object again = (handle.type().parameterCount() == 2 ? handle.bindTo(receiver) : handle).invoke(value);
                    line.append(' ').append(result instanceof Character unit ? "#" + (int) unit : result);
                    line.append(String.valueOf(again).equals(String.valueOf(result)) ? "" : "!");
                } catch (IllegalArgumentException refusal) {
                    line.append(" -");
                }
            }
            System.out.println(line);
        }
    }

    /** The first refusal, like the first success, must not decide the next call. */
    static void checkAccess() throws ReflectiveOperationException {
        Object hidden = java.util.List.of(1).iterator();
        Object unexported = java.nio.file.FileSystems.getDefault();
        for (Method method : new Method[] {hidden.getClass().getMethod("hasNext"), unexported.getClass().getMethod("isOpen")}) {
            for (int round = 0; round < 2; round++) {
                try {
                    System.out.println(method.invoke(method.getName().equals("isOpen") ? unexported : hidden));
                } catch (IllegalAccessException refusal) {
                    System.out.println(method.getName() + " is refused");
                }
            }
        }
    }

    /** Declares what AccessibleObject does, whose fields reflection hides. */
    static class Lookalike {
        boolean override;
        volatile Object cache;
    }

    static void forceAccess() throws ReflectiveOperationException {
        Field shared = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        shared.setAccessible(true);
        sun.misc.Unsafe unsafe = (sun.misc.Unsafe) shared.get(null);
        Method hidden = String.class.getDeclaredMethod("isLatin1");
        unsafe.putBoolean(hidden, unsafe.objectFieldOffset(Lookalike.class.getDeclaredField("override")), true);
        System.out.println(hidden.invoke("plain") + " " + hidden.invoke("\u20ac"));
    }

    static void makeProxies() {
        InvocationHandler handler = (self, method, arguments) -> arguments == null ? method.getName() : (int) arguments[0] + 1;
        ClassLoader own = Reflected.class.getClassLoader();
        for (ClassLoader loader : new ClassLoader[] {own, own, new ClassLoader(own) {}}) {
            Object proxy = Proxy.newProxyInstance(loader, new Class<?>[] {IntUnaryOperator.class}, handler);
            Class<?> type = proxy.getClass();
            System.out.println(((IntUnaryOperator) proxy).applyAsInt(999) + " " + proxy + " " + Proxy.isProxyClass(type)
                    + " " + (type.getClassLoader() == loader) + " " + (Proxy.getInvocationHandler(proxy) == handler)
                    + " " + Arrays.stream(type.getDeclaredMethods()).anyMatch(each -> each.getName().equals("applyAsInt")));
        }
        Label label = Kinds.class.getAnnotation(Label.class);
        System.out.println(label.value() + " " + label + " " + Proxy.isProxyClass(label.getClass()));
    }

    static void run() throws Throwable {
        callAll(new Kinds());
        callAll(new LateKinds());
        checkAccess();
        forceAccess();
        makeProxies();
    }
}
