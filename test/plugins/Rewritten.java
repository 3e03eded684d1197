import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import java.util.Map;

/** What rewriter.c reads and changes. */
public class Rewritten {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Seen {}

    @interface Unseen {
        int value();
    }

    interface Named {
        default String name() {
            return "named";
        }
    }

    static class Plain {}

    static class Heir extends Plain {}

    sealed interface Shape permits Point {}

    record Point(@Seen int x, List<? extends Number>[] rest) implements Shape {}

    class Inner {
        Inner(int first, @Unseen(2) @Seen String second) {}
    }

    @Unseen(1)
    @Seen
    static <T extends Comparable<T> & Cloneable> Map.Entry<T, ?> described(T value, int[] numbers)
            throws IOException, InterruptedException {
        class Local {}
        return null;
    }

    static int blocks;

    /** The plugin puts a call of check before each call of this, and doubles the argument. */
    static int watched(int number) {
        return number;
    }

    static void check(int number) {
        if (number < 0) throw new IllegalArgumentException("negative");
    }

    static String guarded(int number) {
        String state = "before";
        try {
            watched(0);
            state = "between";
            return "got " + watched(number);
        } catch (IllegalArgumentException refusal) {
            return refusal.getMessage() + " " + state;
        }
    }

    static synchronized int locked(int number) {
        return number * number;
    }

    /** The plugin turns a sum of squares into a difference, and counts the blocks that run. */
    static int formula(int a, int b, int c) {
        return a > 100 ? 0 : c + (b + a * a);
    }

    /** The plugin builds this to pass its argument to length, with no cast. */
    static native int measure(Object text);

    static int length(String text) {
        return text.length();
    }

    static native void greet();

    static native String shout(String text, String[] parts, byte[] digits);

    static String echo(String text) {
        if (text.isEmpty()) throw new IllegalStateException("through C");
        System.gc();
        return "<" + text + ">";
    }

    /** A thread that C has started calls this. */
    static int count(int number) {
        System.gc();
        return "four".repeat(number).length();
    }

    static void traced(String name, Class<?> type, int number) {}

    static void handOn(String name, int number) {
        traced(name, Runnable.class, number);
    }

    static void unreached() {
        traced("unreached", Thread.class, 0);
    }

    public static void main(String[] args) throws Exception {
        handOn("first", 1);
        handOn("page" + args.length + ".html", 1);
        System.out.println(guarded(args.length + 4) + ", " + guarded(args.length - 1));
        System.out.println(formula(args.length + 3, args.length + 20, locked(args.length)));
        System.out.println(blocks);
        System.out.println(((Named) List.of(new Heir()).get(0)).name());
        System.out.println(new String(Rewritten.class.getResourceAsStream("/a/b.txt").readAllBytes()));
        System.out.println(Defined.answer());
        greet();

        System.out.println(measure("four"));
        try {
            measure(args.length == 0 ? args : "");
        } catch (ClassCastException expected) {
            System.out.println("not a string");
        }

        String[] parts = {"größe", null};
        byte[] digits = {1, 2, 3};
        System.out.println(shout("€", parts, digits) + " " + parts[1] + " " + digits[0]);
        try {
            shout("", parts, digits);
        } catch (IllegalStateException expected) {
            System.out.println(expected.getMessage());
        }
    }
}

class Defined {
    static int answer() {
        return 42;
    }
}
