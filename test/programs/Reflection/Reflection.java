// Members, annotations, generic signatures, records, proxies and object streams, with no metadata.
// Also under: -Xgc:stress
// Without: Reflection$Gone
import java.io.*;
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.IntUnaryOperator;

public class Reflection {
    /** Loggers find their caller by passing over frames with these names. */
    static Object framesOutsideJdk() {
        return Arrays.stream(new Throwable().getStackTrace())
                .map(StackTraceElement::getClassName)
                .filter(name -> !name.startsWith("java.") && !name.startsWith("jdk."))
                .toList();
    }

    static void show(String label, Callable<Object> action) {
        Object outcome;
        try {
            outcome = action.call();
        } catch (InvocationTargetException | UndeclaredThrowableException wrapper) {
            outcome = wrapper.getClass().getSimpleName() + " of " + wrapper.getCause();
        } catch (NullPointerException failure) {
            outcome = "NullPointerException";
        } catch (Exception | LinkageError failure) {
            outcome = failure.toString().replaceAll(" @\\w+", "");
        }
        String text = Arrays.deepToString(new Object[] {outcome});
        System.out.println(label + ": " + text.substring(1, text.length() - 1));
    }

    static Object sorted(Object[] items) {
        Set<String> texts = new TreeSet<>();
        for (Object item : items) {
            texts.add(item.toString());
        }
        return texts;
    }

    /** Hides a value from the compiler. */
    static <T> T computed(T value) {
        return new ArrayList<>(List.of(value)).get(0);
    }

    // Members

    interface Named {
        int LIMIT = 3;

        default String name() {
            return "named";
        }
    }

    abstract static class Shape implements Named {
        public static long made = 7;
        protected final int sides;

        Shape(int sides) {
            this.sides = sides;
        }

        public abstract Object area() throws IOException;
    }

    static class Square extends Shape {
        static final String KIND = computed("square");
        public volatile double side = 2;
        byte level = -1;

        public Square() {
            super(4);
        }

        private Square(float side, String... notes) {
            super(notes.length);
            this.side = side;
        }

        @Override
        public Double area() {
            return side * side;
        }

        static String all(boolean z, byte b, char c, short s, int i, long j, float f, double d) {
            return z + " " + b + " " + c + " " + s + " " + i + " " + j + " " + f + " " + d;
        }

        byte level() {
            return level;
        }

        char letter() {
            return '\uffee';
        }

        void fail() throws IOException {
            throw new IOException("inside");
        }
    }

    static class Faulty {
        static int value = Integer.parseInt("x");

        static void run() {}
    }

    static class Gone {}

    static class Incomplete {
        public void fine() {}

        void take(Gone gone) {}
    }

    enum Suit {
        CLUBS,
        HEARTS
    }

    static void methods() throws Exception {
        Class<?> type = computed(Square.class);
        Square square = new Square();
        show("declared", () -> sorted(type.getDeclaredMethods()));
        show("public", () -> sorted(type.getMethods()));
        Method all =
                type.getDeclaredMethod(
                        "all", boolean.class, byte.class, char.class, short.class, int.class,
                        long.class, float.class, double.class);
        byte b = -2;
        show("exact", () -> all.invoke(null, true, b, 'c', (short) -3, 4, -5L, 6.5f, 7.25));
        show("widened", () -> all.invoke("ignored", false, b, 'c', b, 'A', -5, 1L << 40, 0.1f));
        show("narrowed", () -> all.invoke(null, true, 1, 'c', b, 4, 5, 6, 7));
        show("null for a primitive", () -> all.invoke(null, null, b, 'c', b, 4, 5, 6, 7));
        show("too few", () -> all.invoke(null, true));
        for (String name : List.of("level", "letter", "fail", "area", "absent")) {
            show(name, () -> (int) ("" + type.getDeclaredMethod(name).invoke(square)).charAt(0));
        }
        show("virtual", () -> Shape.class.getMethod("area").invoke(square));
        show("default", () -> type.getMethod("name").invoke(square));
        show("wrong receiver", () -> type.getMethod("name").invoke("text"));
        show("no receiver", () -> type.getMethod("name").invoke(null));
        show("frames", () -> Reflection.class.getDeclaredMethod("framesOutsideJdk").invoke(null));
        show("private", () -> Stranger.class.getDeclaredMethod("secret").invoke(null));
        show("of the JDK",
                () -> computed((Object) "a").getClass().getMethod("length").invoke("abc"));
        show("absent there", () -> computed((Object) 1).getClass().getMethod("length"));
        show("initialiser", () -> Faulty.class.getDeclaredMethod("run").invoke(null));
        show("missing type", () -> Incomplete.class.getDeclaredMethods());
        show("only public", () -> Incomplete.class.getMethod("fine"));
        show("caller",
                () -> Class.class.getMethod("forName", String.class).invoke(null, "Stranger"));
    }

    static void fields() throws Exception {
        Class<?> type = computed(Square.class);
        Square square = new Square();
        show("fields", () -> type.getDeclaredFields());
        show("public fields", () -> type.getFields());
        Field side = type.getField("side");
        side.setInt(square, 3);
        type.getField("made").set(null, 'a');
        show("set", () -> square.side + " " + Shape.made + " " + type.getField("LIMIT").get(null));
        show("narrow get", () -> side.getFloat(square));
        show("wrong holder", () -> side.get("text"));
        show("byte", () -> type.getDeclaredField("level").getLong(square));
        Field sides = Shape.class.getDeclaredField("sides");
        Field kind = type.getDeclaredField("KIND");
        for (boolean isOpened : new boolean[] {false, true}) {
            AccessibleObject.setAccessible(new Field[] {sides, kind}, isOpened);
            show("final", () -> set(sides, square, 5) + " " + square.sides);
            show("static final", () -> set(kind, null, "round"));
        }
        show("static", () -> kind.get(null));
        show("closed", () -> set(opened(String.class.getDeclaredField("hash")), "", 1));
        show("filtered", () -> Class.class.getDeclaredField("classLoader"));
        show("added by the build", () -> Class.class.getDeclaredField("typeId"));
    }

    static Field opened(Field field) {
        field.setAccessible(true);
        return field;
    }

    static Object set(Field field, Object holder, Object value) throws Exception {
        field.set(holder, value);
        return field.get(holder);
    }

    static void constructors() throws Exception {
        show("constructors", () -> sorted(computed(Square.class).getDeclaredConstructors()));
        Constructor<Square> hidden =
                Square.class.getDeclaredConstructor(float.class, String[].class);
        show("made", () -> hidden.newInstance(3, new String[2]).area());
        show("mismatch", () -> hidden.newInstance(3, "note"));
        show("abstract", () -> Shape.class.getDeclaredConstructor(int.class).newInstance(1));
        show("enum", () -> Suit.class.getDeclaredConstructors()[0].newInstance("SPADES", 2));
        show("none", () -> Square.class.getConstructor(int.class, null));
        show("collection",
                () -> computed(new TreeMap<>()).getClass().getConstructor().newInstance());
        show("by prefix", () -> Class.forName("Reflection$Plug" + computed("In")).getSimpleName());

        Class<?> unsafeType = Class.forName("sun.misc.Unsafe");
        Object unsafe = opened(unsafeType.getDeclaredField("theUnsafe")).get(null);
        Method allocate = unsafeType.getMethod("allocateInstance", Class.class);
        Square blank = (Square) allocate.invoke(unsafe, Square.class);
        Object offset =
                unsafeType
                        .getMethod("objectFieldOffset", Field.class)
                        .invoke(unsafe, Square.class.getDeclaredField("level"));
        unsafeType
                .getMethod("putByte", Object.class, long.class, byte.class)
                .invoke(unsafe, blank, offset, (byte) 9);
        show("unsafe", () -> blank.side + " " + blank.level);
        show("unsafe abstract", () -> allocate.invoke(unsafe, Shape.class));
    }

    static class PlugIn {}

    // Annotations, signatures and nesting

    @Retention(RetentionPolicy.RUNTIME)
    @Inherited
    @Repeatable(Notes.class)
    @interface Note {
        String value() default "none";
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Inherited
    @interface Notes {
        Note[] value();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Kinds {
        long big() default 1L << 40;

        float single();

        double[] doubles() default {0.1, -0.0};

        char letter() default 'é';

        Suit[] suits();

        Class<?> type();

        Note note() default @Note;
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE_USE)
    @interface Used {
        int value();
    }

    @Note("a")
    @Note("b")
    static class Box<L extends Number & Comparable<L>, T extends Runnable> {
        Map<@Used(1) String, ? super BitSet[][]>[] table;
        Box<Long, Thread>.Lid<short[]> lid;

        class Lid<X> {}

        @Kinds(single = 0.1f, suits = Suit.HEARTS, type = Deque[].class)
        <E extends Exception> @Used(2) List<L> open(int count, @Note("p") T key) throws E {
            class Local {}
            show("enclosing", () -> Local.class.getEnclosingMethod().getName());
            return null;
        }
    }

    static class Crate extends Box<Integer, Thread> {}

    sealed interface Coin permits Point, Blank {}

    record Point(@Note("x") int x, List<String> tags, double y) implements Coin, Serializable {
        Point {
            if (x < 0) {
                throw new IllegalStateException("negative");
            }
        }
    }

    record Blank() implements Coin {}

    static void metadata() throws Exception {
        Method open = Box.class.getDeclaredMethod("open", int.class, Runnable.class);
        Kinds kinds = open.getAnnotation(Kinds.class);
        show("values", () -> List.of(kinds.big(), kinds.single(), kinds.type(), kinds.note()));
        show("arrays", () -> new Object[] {kinds.doubles(), kinds.suits(), (int) kinds.letter()});
        show("inherited", () -> Crate.class.getAnnotationsByType(Note.class));
        show("equal", () -> kinds.note().equals(Kinds.class.getMethod("note").getDefaultValue()));
        show("hash", () -> kinds.note().hashCode());
        show("parameters",
                () -> new Object[] {open.getParameterAnnotations(), open.getParameters()});
        show("type use", () -> open.getAnnotatedReturnType());
        show("in a field", () -> Box.class.getDeclaredField("table").getAnnotatedType());
        show("JDK's", () -> Runnable.class.getAnnotations());
        show("generic", () -> open.toGenericString() + " " + Box.class.toGenericString());
        show("inner", () -> Box.class.getDeclaredField("lid").getGenericType());
        show("super", () -> Crate.class.getGenericSuperclass());
        show("JDK's super", () -> ArrayList.class.getGenericInterfaces());
        new Crate().open(0, null);
        StackWalker walker = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
        show("frame", () -> walker.walk(frames -> frames.findFirst().get().getMethodType()));

        Point point = new Point(1, List.of("t"), 2.5);
        for (RecordComponent part : computed(point).getClass().getRecordComponents()) {
            show(part.toString(),
                    () -> part.getGenericType() + "=" + part.getAccessor().invoke(point));
            show("annotated", part::getAnnotations);
        }
        show("named", () -> Point.class.getDeclaredConstructors()[0].getParameters());
        show("empty record", () -> Blank.class.getRecordComponents());
        show("trusted", () -> set(opened(Point.class.getDeclaredField("x")), point, 2));
        show("permitted",
                () -> new Object[] {Coin.class.getPermittedSubclasses(), Named.class.isSealed()});
        show("members",
                () -> new Object[] {Box.class.getDeclaredClasses(), Map.class.getClasses()});
        show("nest", () -> Stranger.Inner.class.getNestMembers());
    }

    // Proxies

    interface Source extends Named {
        long read(char unit, double scale) throws IOException;

        void close() throws IOException;
    }

    interface Quiet {
        void close();
    }

    static Object proxy(InvocationHandler handler, Class<?>... interfaces) {
        return Proxy.newProxyInstance(Reflection.class.getClassLoader(), interfaces, handler);
    }

    static void proxies() {
        InvocationHandler handler =
                (self, method, arguments) ->
                        switch (method.getName()) {
                            case "read" ->
                                    arguments[0].equals('n')
                                            ? null
                                            : arguments[0].equals('s') ? "" : 8L;
                            case "name" -> InvocationHandler.invokeDefault(self, method) + "!";
                            case "toString" -> method + " " + Arrays.toString(arguments);
                            default -> throw new IOException(method.toString());
                        };
        Source alone = (Source) proxy(handler, computed(Source.class));
        Source both = (Source) proxy(handler, Source.class, Quiet.class);
        show("proxy", () -> both.read('a', 1) + " " + both.name() + " " + both);
        show("null result", () -> both.read('n', 1));
        show("wrong result", () -> both.read('s', 1));
        for (Source source : List.of(alone, both)) {
            show("checked", () -> Source.class.getMethod("close").invoke(source));
        }
        show("undeclared", both::hashCode);
        show("class",
                () -> Proxy.isProxyClass(both.getClass()) + " " + Proxy.isProxyClass(Proxy.class));
        show("handler", () -> Proxy.getInvocationHandler(both) == handler);
        show("no interface", () -> proxy(handler, Square.class));
        show("twice", () -> proxy(handler, Quiet.class, Quiet.class));
        show("sealed", () -> proxy(handler, Coin.class));
        Named target = new Square();
        Class<?>[] shared = Shape.class.getInterfaces();
        Object forwarder =
                proxy((self, method, given) -> method.invoke(target, given), shared);
        show("forwarded", ((Named) forwarder)::name);
    }

    // Object streams

    @SuppressWarnings("serial")
    static class Unversioned extends Crate implements Serializable {
        static final Object LOCK = new Object();
        final int[][] grid = {{1}, {2, 3}};
        transient String cache = "warm";
        Suit suit = Suit.HEARTS;

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.defaultWriteObject();
            out.writeUTF("extra");
        }

        private void readObject(ObjectInputStream in) throws Exception {
            in.defaultReadObject();
            cache = in.readUTF();
        }

        @Override
        public String toString() {
            return Arrays.deepToString(grid) + cache + suit;
        }
    }

    public static class External implements Externalizable {
        private static final long serialVersionUID = 2;

        public External() {}

        @Override
        public void writeExternal(ObjectOutput out) throws IOException {
            out.writeInt(5);
        }

        @Override
        public void readExternal(ObjectInput in) throws IOException {
            System.out.println(in.readInt());
        }

        Object readResolve() {
            return "resolved";
        }
    }

    static byte[] written(Object value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return bytes.toByteArray();
    }

    static Object read(byte[] bytes) throws Exception {
        return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
    }

    static void streams() {
        Object[] values = {
            new Unversioned(), new External(), new Point(258, List.of("a", "b"), -0.5),
            new HashMap<>(Map.of(1L, 'c')), EnumSet.of(Suit.CLUBS), String.class, new Square(),
        };
        for (Object value : values) {
            show("bytes", () -> Arrays.hashCode(written(value)));
            show("read", () -> read(written(value)));
        }
        show("annotation", () -> read(written(Box.class.getAnnotation(Notes.class))));
        show("exception", () -> read(written(new IOException("thrown"))).toString());
        long step = computed(3L);
        IntUnaryOperator lambda = (IntUnaryOperator & Serializable) n -> n + (int) step;
        show("lambda", () -> ((IntUnaryOperator) read(written(lambda))).applyAsInt(4));
        show("refused by its constructor", () -> {
            byte[] bytes = written(new Point(0x7f7f7f7f, null, 0));
            bytes[bytes.length - 13] = -1;
            return read(bytes);
        });
        show("filtered", () -> {
            var in = new ObjectInputStream(new ByteArrayInputStream(written(new Unversioned())));
            in.setObjectInputFilter(ObjectInputFilter.Config.createFilter("!Reflection*"));
            return in.readObject();
        });
    }

    public static void main(String[] arguments) throws Exception {
        methods();
        fields();
        constructors();
        metadata();
        proxies();
        streams();
    }
}
