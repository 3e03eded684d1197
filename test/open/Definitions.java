import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.function.IntUnaryOperator;

/** Defines classes from good bytes and from bad ones. */
public final class Definitions {
    private static final String NAME = "Definitions$Counter";

    public static final class Counter implements IntUnaryOperator {
        private static int total;

        @Override
        public int applyAsInt(int step) {
            total += step;
            return step ^ 0x5a5a;
        }

        @Override
        public String toString() {
            return "total " + total;
        }
    }

    /** As a hidden class, it is not the class that the parameter's type names. */
    static final class Impostor {
        static void take(Impostor other) {}

        void pass() {
            take(this);
        }
    }

    static final class Loader extends ClassLoader {
        Class<?> define(String name, byte[] bytes) {
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    static byte[] counterBytes() throws IOException {
        return bytesOf(NAME);
    }

    private static byte[] bytesOf(String name) throws IOException {
        try (InputStream in = Definitions.class.getResourceAsStream(name + ".class")) {
            return in.readAllBytes();
        }
    }

    static IntUnaryOperator make(Class<?> type) throws ReflectiveOperationException {
        return (IntUnaryOperator) type.getConstructor().newInstance();
    }

    private static Object use(Class<?> type, int step) throws ReflectiveOperationException {
        IntUnaryOperator counter = make(type);
        return counter.applyAsInt(step) + ", " + counter;
    }

    private static void show(String what, Callable<Object> action) throws Exception {
        try {
            System.out.println(what + ": " + action.call());
        } catch (LinkageError | SecurityException | ClassCastException thrown) {
            System.out.println(what + ": " + thrown.getClass().getName());
        }
    }

    private static byte[] with(byte[] bytes, int offset, int value) {
        byte[] copy = bytes.clone();
        copy[offset] = (byte) value;
        return copy;
    }

    public static void main(String[] arguments) throws Exception {
        byte[] bytes = counterBytes();
        Loader loader = new Loader();
        Class<?> first = loader.define(NAME, bytes);
        Class<?> second = new Loader().define(null, bytes);
        show("statics of one", () -> use(first, 3) + "; " + use(first, 4));
        show("statics of its namesake", () -> use(second, 5));
        show("cast to the namesake", () -> second.cast(make(first)));
        show("twice in one loader", () -> loader.define(NAME, bytes));
        show("under another name", () -> new Loader().define("Other", bytes));
        show("in the JDK's package", () -> new Loader().define("java.lang.Counter", bytes));
        Class<?> hidden = MethodHandles.lookup().defineHiddenClass(bytes, true).lookupClass();
        show("hidden", () -> hidden.isHidden() + " " + hidden.getName().split("/0x")[0] + " " + use(hidden, 6));
        show("hidden for named", () -> MethodHandles.lookup().defineHiddenClass(bytesOf("Definitions$Impostor"), true));
        show("proxy", () -> {
            Class<?>[] interfaces = {Runnable.class, IntUnaryOperator.class};
            return ((IntUnaryOperator) Proxy.newProxyInstance(loader, interfaces, (self, method, given) -> 7)).applyAsInt(1);
        });

        show("bad magic", () -> new Loader().define(NAME, with(bytes, 0, 0)));
        show("from the future", () -> new Loader().define(NAME, with(bytes, 7, 200)));
        for (int size = 0; size < bytes.length; size += 37) {
            byte[] start = Arrays.copyOf(bytes, size);
            show("cut at " + size, () -> new Loader().define(NAME, start));
        }
        // After sipush 0x5a5a come ixor and ireturn.
        int xor = new String(bytes, "ISO-8859-1").indexOf("\u0011ZZ") + 3;
        show("iadd", () -> use(new Loader().define(NAME, with(bytes, xor, 0x60)), 2));
        show("fadd of ints", () -> use(new Loader().define(NAME, with(bytes, xor, 0x62)), 2));
        show("areturn of an int", () -> use(new Loader().define(NAME, with(bytes, xor + 1, 0xb0)), 2));
    }
}
