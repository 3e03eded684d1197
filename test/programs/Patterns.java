// Since: 21
// Also with: -O0

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Pattern switches and record patterns. */
public class Patterns {
    sealed interface Shape permits Circle, Pair, Mark {}

    record Circle(int radius) implements Shape {}

    record Pair(Shape left, Shape right) implements Shape {}

    enum Mark implements Shape {
        DOT,
        CROSS {
            @Override
            public String toString() {
                return "with a body";
            }
        },
        RING
    }

    enum Unused {
        ONLY;

        static {
            System.out.println("Unused is initialised");
        }
    }

    record Faulty(int value) {
        @Override
        public int value() {
            throw new IllegalStateException("in the accessor");
        }
    }

    static final List<String> guards = new ArrayList<>();

    static boolean guard(String name, boolean result) {
        guards.add(name);
        return result;
    }

    static String shape(Shape shape) {
        return switch (shape) {
            case Circle(int radius) when guard("large", radius > 9) -> "large";
            case Circle circle when guard("empty", circle.radius() == 0) -> "empty";
            case Pair(Circle(var left), Circle(var right)) -> "circles " + (left + right);
            case Pair(Mark mark, var other) when guard("same", mark == other) -> "twice " + mark;
            case Mark.DOT -> "dot";
            case Mark.CROSS -> "cross";
            case Mark mark -> "mark " + mark;
            case Circle circle -> "circle";
            case Pair pair -> "pair";
        };
    }

    static String anything(Object value) {
        return switch (value) {
            case null -> "null";
            case Unused.ONLY -> "only";
            case int[] numbers when numbers.length > 0 -> "ints";
            case Object[] objects -> "objects";
            case Comparable<?> comparable when guard("comparable", value instanceof Long) -> "long";
            case CharSequence text -> "text";
            default -> "other";
        };
    }

    static String mark(Mark mark) {
        return switch (mark) {
            case Mark each when guard("first", each.ordinal() == 2) -> "last";
            case DOT -> "dot";
            case Mark other -> other.name();
        };
    }

    static String constants(String text, Integer number, Character letter) {
        return switch (text) {
                    case "a", "b" -> "letter";
                    case String other when other.isEmpty() -> "empty";
                    default -> "word";
                }
                + switch (number) {
                    case 1000, -1 -> " listed";
                    case Integer other when other > 0 -> " positive";
                    default -> " rest";
                }
                + switch (letter) {
                    case '\u20ac' -> " euro";
                    case Character other -> " " + other;
                };
    }

    static void attempt(Supplier<Object> action) {
        guards.clear();
        try {
            System.out.println(action.get() + " " + guards);
        } catch (RuntimeException failure) {
            System.out.println(failure.getClass() + " from " + failure.getCause());
        }
    }

    public static void main(String[] arguments) {
        Shape small = new Circle(2);
        Shape[] shapes = {
            new Circle(10), new Circle(0), small, new Pair(small, small), new Pair(small, null),
            new Pair(Mark.CROSS, Mark.CROSS), new Pair(Mark.DOT, small), Mark.DOT, Mark.CROSS,
            Mark.RING, null
        };
        for (Shape shape : shapes) {
            attempt(() -> shape(shape));
        }
        Object[] values = {null, new int[1], new int[0], new String[0], 1L, 1, "", Mark.DOT};
        for (Object value : values) {
            attempt(() -> anything(value));
        }
        attempt(() -> anything(Unused.ONLY));
        for (Mark mark : new Mark[] {Mark.DOT, Mark.CROSS, Mark.RING, null}) {
            attempt(() -> mark(mark));
        }
        attempt(() -> constants(new String("b"), 1000, '\u20ac'));
        attempt(() -> constants("", 7, 'x'));
        attempt(() -> constants("ab", -7, 'y'));
        attempt(() -> (Object) new Faulty(1) instanceof Faulty(int value) ? value : null);
    }
}
