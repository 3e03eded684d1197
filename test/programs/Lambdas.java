// Also with: -O0
// Without: Lambdas$Gone

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** What invokedynamic stands for: lambdas, string concatenation and the methods of records. */
public class Lambdas {
    interface Source<T> {
        T next();
    }

    interface TextSource {
        String next();
    }

    interface BothSources extends Source<String>, TextSource {}

    interface Marker {}

    interface Announced {
        int ORDER = announce("Announced");

        void run();

        default void twice() {
            run();
            run();
        }
    }

    static class Late {
        static {
            announce("Late");
        }

        static int value() {
            return 7;
        }
    }

    static class Gone {
        static void run() {}
    }

    static class Base {
        String name() {
            return "base";
        }
    }

    static class Derived extends Base {
        @Override
        String name() {
            Supplier<String> inherited = super::name;
            Supplier<String> hidden = this::secret;
            return inherited.get() + hidden.get();
        }

        private String secret() {
            return "+secret";
        }
    }

    /** Shows when and in what order it is used. */
    static class Loud {
        final String name;

        Loud(String name) {
            this.name = name;
        }

        @Override
        public String toString() {
            announce("toString " + name);
            return name;
        }

        @Override
        public boolean equals(Object other) {
            announce("equals " + name);
            return true;
        }

        @Override
        public int hashCode() {
            return announce("hashCode " + name);
        }
    }

    record Empty() {}

    record Pair<T>(T first, T second) {}

    record Numbers(boolean z, byte b, char c, short s, int i, long j, float f, double d) {}

    static int announce(String text) {
        System.out.println("  " + text);
        return text.length();
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("returned");
        } catch (NullPointerException e) {
            System.out.println("null");
        } catch (RuntimeException | LinkageError e) {
            System.out.println(e);
        }
    }

    static <T> T same(T value) {
        return value;
    }

    static double half(double value) {
        return value / 2;
    }

    static char letter() {
        return 'q';
    }

    static Runnable idle() {
        return () -> {};
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    static void adapt() {
        IntToDoubleFunction widened = Lambdas::half;
        Function<Character, Double> unboxedAndWidened = Lambdas::half;
        LongSupplier widenedResult = Lambdas::letter;
        Supplier<Object> boxedResult = Lambdas::letter;
        ToLongFunction<Integer> unboxedResult = Lambdas::same;
        ToIntFunction<Character> unboxedLetter = Character::charValue;
        IntFunction<Object> boxedArgument = Lambdas::same;
        DoubleSupplier bound = Long.valueOf(1L << 60)::longValue;
        System.out.println(widened.applyAsDouble(3) + " " + unboxedAndWidened.apply('a'));
        System.out.println(widenedResult.getAsLong() + " " + boxedResult.get());
        System.out.println(unboxedResult.applyAsLong(-5) + " " + unboxedLetter.applyAsInt('z'));
        System.out.println(boxedArgument.apply(4).getClass() + " " + bound.getAsDouble());

        List<String> list = new ArrayList<>();
        Consumer<String> discarding = list::add;
        discarding.accept("kept");
        BiFunction<List<String>, Integer, String> unbound = List::get;
        Function<String, StringBuilder> constructor = StringBuilder::new;
        System.out.println(constructor.apply(unbound.apply(list, 0)).reverse());
        attempt(() -> unbound.apply(null, 0));
        attempt(() -> unbound.apply(list, null));
        attempt(() -> ((Function) constructor).apply(1));
        System.out.println(new Derived().name());
    }

    static void link() {
        BothSources both = () -> "bridged";
        System.out.println(((Source<?>) both).next() + " " + ((TextSource) both).next());
        Object marked = (Runnable & Marker & Serializable) () -> {};
        System.out.println(List.of(marked.getClass().getInterfaces()));

        Class<?> type = idle().getClass();
        System.out.println((idle() == idle()) + " " + type.isHidden() + " " + type.isSynthetic());
        System.out.println(
                type.getName().replaceAll("[0-9a-f]{2,}$|(?<=[$])\\d+", "") + " " + type.getModule().isNamed());
        System.out.println(type.getCanonicalName() + " " + type.getNestHost());

        System.out.println("an interface with a default method is initialised by its lambda");
        Announced announced = () -> announce("run");
        announced.twice();
        Supplier<Integer> late = Late::value;
        System.out.println("a target's class is initialised by the call");
        System.out.println(late.get());
        attempt(() -> attempt(Gone::run));
    }

    static void concatenate(int zero) {
        char wide = (char) (0x394 + zero);
        String none = zero == 0 ? null : "";
        System.out.println(Long.MIN_VALUE + zero + "" + (Integer.MIN_VALUE + zero) + none + true);
        System.out.println(("é" + zero + wide + -zero + "\0\1\2").chars().boxed().toList());
        System.out.println(
                (byte) (zero - 1) + "," + (short) zero + "," + 0.1f / zero + (zero - 0.1));
        String text = "same" + zero;
        System.out.println((text + "" == text) + " " + (text.intern() == "same0"));
        for (int i = 0; i < 20_000; i++) {
            if (("key" + i).intern() != ("key" + i).intern()) {
                System.out.println("interned twice: " + i);
            }
        }
        System.out.println(text.intern() == "same0");
    }

    static void records() {
        System.out.println(
                new Empty() + " " + new Empty().hashCode() + " " + new Empty().equals(new Empty()));
        Numbers numbers =
                new Numbers(true, (byte) -1, 'c', (short) -2, 3, 1L << 40, Float.NaN, -0.0);
        System.out.println(numbers + " " + numbers.hashCode());
        System.out.println(numbers.equals(
                new Numbers(true, (byte) -1, 'c', (short) -2, 3, 1L << 40, Float.NaN, -0.0)));
        System.out.println(numbers.equals(
                new Numbers(true, (byte) -1, 'c', (short) -2, 3, 1L << 40, Float.NaN, 0.0)));
        Pair<Loud> pair = new Pair<>(new Loud("a"), new Loud("b"));
        System.out.println(pair);
        System.out.println(pair.hashCode());
        System.out.println(pair.equals(new Pair<>(new Loud("c"), new Loud("d"))));
        System.out.println(
                pair.equals(pair) + " " + pair.equals(null) + " " + pair.equals(numbers));
    }

    public static void main(String[] args) {
        adapt();
        link();
        concatenate(args.length - 3);
        records();
    }
}
