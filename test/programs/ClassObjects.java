import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** What classes, modules, loaders and the system say about themselves, and HotSpot's messages. */
public class ClassObjects {
    protected static final class Member implements Comparable<Member>, Cloneable {
        @Override
        public int compareTo(Member other) {
            return 0;
        }
    }

    private interface Nested {}

    @interface Note {}

    enum Colour {
        RED {
        },
        GREEN
    }

    record Point(int x) {}

    static class Delegating extends ClassLoader {
        static final boolean IS_PARALLEL = registerAsParallelCapable();

        Delegating() {
            super("delegating", ClassObjects.class.getClassLoader());
        }
    }

    static class Broken {
        static final int VALUE = Integer.parseInt("none");
    }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            show("returned");
        } catch (NullPointerException e) {
            show("null");
        } catch (RuntimeException | LinkageError e) {
            show(e, e.getCause());
        }
    }

    static void describe(Class<?> type) {
        show(type, type.getSimpleName(), type.getCanonicalName(), type.getTypeName(),
                type.descriptorString());
        show(type.getModifiers(), type.getSuperclass(), type.getInterfaces(),
                type.getComponentType());
        show(type.getPackageName(), type.getPackage(), type.getModule().getName(),
                nameOf(type.getClassLoader()));
        show(type.getDeclaringClass(), type.getEnclosingClass(), type.getNestHost());
        show(type.isInterface(), type.isPrimitive(), type.isEnum(), type.isRecord(),
                type.isAnnotation());
        show(type.isAnonymousClass(), type.isLocalClass(), type.isMemberClass());
        show(type.isAssignableFrom(type), Object.class.isAssignableFrom(type),
                type.isInstance("text"));
    }

    static String nameOf(ClassLoader loader) {
        return loader == null ? null : loader.getName() + " < " + nameOf(loader.getParent());
    }

    static void classes() {
        class Local {}
        List.of(ClassObjects.class, Member.class, Nested.class, Note.class, Colour.class,
                    Colour.RED.getClass(), Point.class, Local.class, new Object() {}.getClass(),
                    int.class, void.class, long[][].class, Member[].class, Nested[].class,
                    Object.class, Map.Entry.class, java.sql.Wrapper.class)
                .forEach(ClassObjects::describe);
    }

    static void loaders() {
        ClassLoader own = ClassObjects.class.getClassLoader();
        show(own == ClassLoader.getSystemClassLoader(),
                own == Thread.currentThread().getContextClassLoader());
        show(own.getClass(), own.getUnnamedModule() == Member.class.getModule());
        show(nameOf(new Delegating()), Delegating.IS_PARALLEL,
                new Delegating().isRegisteredAsParallelCapable());
        Module base = String.class.getModule();
        show(base, base.isExported("java.util"), base.isExported("sun.nio.cs"),
                base.isOpen("java.util"));
        show(StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).getCallerClass());
        initiatingLoader();
    }

    /** A loader is asked once for a name, and then counts as having loaded the class. */
    static class Counting extends ClassLoader {
        int requests;

        @Override
        public Class<?> loadClass(String name) throws ClassNotFoundException {
            requests++;
            return super.loadClass(name);
        }

        boolean hasLoaded(String name) {
            return findLoadedClass(name) != null;
        }
    }

    static void initiatingLoader() {
        Counting loader = new Counting();
        show(loader.hasLoaded("java.lang.String"));
        try {
            show(Class.forName("java.lang.String", false, loader),
                    Class.forName("java.lang.String", true, loader));
        } catch (ClassNotFoundException e) {
            show(e);
        }
        show(loader.requests, loader.hasLoaded("java.lang.String"));
    }

    static void reflectiveArrays() {
        Object shorts = Array.newInstance(short.class, 2);
        Array.setByte(shorts, 0, (byte) -2);
        Array.set(shorts, 1, (short) 7);
        show(shorts, Array.getLength(shorts), Array.getDouble(shorts, 0),
                Array.get(shorts, 1).getClass());
        show(Array.getInt(new char[] {'\uffff'}, 0), Array.getBoolean(new boolean[] {true}, 0),
                Array.get(new float[] {1.5f}, 0));
        show(Array.newInstance(long.class, 2, 1), Member.class.arrayType());
        attempt(() -> Array.newInstance(void.class, 1));
        attempt(() -> Array.newInstance(int.class, -1));
        attempt(() -> Array.getLength("text"));
        attempt(() -> Array.get(shorts, 2));
        attempt(() -> Array.getChar(shorts, 0));
        attempt(() -> Array.getInt(new Integer[] {1}, 0));
        attempt(() -> Array.setInt(shorts, 0, 1));
        attempt(() -> Array.setChar(shorts, 0, 'a'));
        attempt(() -> Array.set(shorts, 0, null));
        attempt(() -> Array.set(new String[1], 0, 1));
    }

    static void messages() {
        Object[] arrays = {null, "text", new int[2], new long[3], new String[] {"a", "b"},
                new Integer[3], new Object[] {1, "c"}};
        for (Object from : arrays) {
            for (Object to : arrays) {
                attempt(() -> System.arraycopy(from, 1, to, 0, 1));
            }
        }
        int[][] ranges = {{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}, {1, 0, 2}, {0, 2, 2}, {3, 0, 0},
                {2, 2, Integer.MAX_VALUE}};
        for (int[] range : ranges) {
            attempt(() -> System.arraycopy(new byte[2], range[0], new byte[3], range[1], range[2]));
            attempt(()
                            -> System.arraycopy(
                                    new String[2], range[0], new Object[3], range[1], range[2]));
        }
        for (Object value : new Object[] {"text", new Member(), new Member[0], new int[0]}) {
            attempt(() -> show((Point) value));
            attempt(() -> show(((Integer[]) value).length));
            attempt(() -> show((java.sql.Wrapper) value));
        }
        attempt(() -> Objects.checkIndex(2, 2));
        attempt(() -> Objects.checkFromToIndex(2, 1, 3));
        attempt(() -> Objects.checkFromIndexSize(2L, 2, 3));
        attempt(() -> new Object().notify());
        attempt(() -> show(Broken.VALUE));
        attempt(() -> show(Broken.VALUE));
    }

    /** Each property has one value, whether it is read alone or from the whole set. */
    static void properties() {
        String[] keys = {"file.encoding", "file.separator", "java.class.version", "java.io.tmpdir",
                "java.version", "java.vm.specification.version", "line.separator", "os.arch",
                "os.name", "os.version", "sun.jnu.encoding", "user.country", "user.dir",
                "user.home", "user.language", "user.language.format", "user.name", "absent"};
        Map<String, String> alone = new TreeMap<>();
        for (String key : keys) {
            alone.put(key, System.getProperty(key));
        }
        show(alone, Runtime.version());
        alone.forEach(
                (key, value) -> show(key, Objects.equals(value, System.getProperties().get(key))));
        show(System.setProperty("user.name", "nobody") != null, System.getProperty("user.name"));
        System.setProperties(null);
        show(System.getProperty("user.name"));
    }

    public static void main(String[] args) {
        classes();
        loaders();
        reflectiveArrays();
        messages();
        properties();
    }
}
