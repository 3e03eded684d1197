// Also with: -O0

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;

/** Virtual and interface calls, type tests, lambdas, records, switches and concatenation. */
public class Dispatch {
    interface Named {
        default String name() {
            return "named " + secret();
        }

        private String secret() {
            return getClass().getSimpleName();
        }
    }

    interface Loud extends Named {
        @Override
        default String name() {
            return "LOUD " + Named.super.name();
        }
    }

    interface Marker extends Named {}

    abstract static class Animal implements Marker {
        final String early = sound();

        abstract String sound();

        private String own() {
            return "animal";
        }

        Animal self() {
            return this;
        }
    }

    static class Dog extends Animal implements Loud {
        String bark = "woof";

        @Override
        String sound() {
            return bark;
        }

        String own() {
            return "dog";
        }

        @Override
        Dog self() {
            return this;
        }
    }

    static final class Puppy extends Dog {
        @Override
        public String name() {
            return "small " + super.name();
        }
    }

    enum Operator implements Named {
        PLUS {
            @Override
            int apply(int a, int b) {
                return a + b;
            }
        },
        TIMES {
            @Override
            int apply(int a, int b) {
                return a * b;
            }
        };

        abstract int apply(int a, int b);
    }

    sealed interface Tree permits Leaf, Branch {}

    record Leaf(int value) implements Tree {}

    record Branch(Tree left, Operator operator, Tree right) implements Tree {}

    record Every(boolean z, byte b, char c, short s, long j, float f, double d, String text) {}

    record Empty() {}

    static int evaluate(Tree tree) {
        if (tree instanceof Branch b) return b.operator.apply(evaluate(b.left), evaluate(b.right));
        return ((Leaf) tree).value();
    }

    static void calls() {
        Animal fish = new Animal() {
            @Override
            String sound() {
                return "blub";
            }
        };
        for (Animal animal : new Animal[] {new Dog(), new Puppy(), fish}) {
            System.out.println(animal.name() + " " + animal.early + " " + animal.self().sound() + " "
                    + animal.own() + " " + animal.getClass().getName());
        }
        System.out.println(Operator.PLUS.name() + ((Named) Operator.TIMES).name());
    }

    static void typeTests() {
        Object[] objects = {null, "", new Dog(), new Puppy(), new Dog[0], new Puppy[0][0],
            new Loud[0], new Named[0][0], new int[0], new int[0][0], new Object[0], Operator.PLUS,
            (Runnable & Marker & Serializable) () -> {}};
        for (Object o : objects) {
            boolean[] answers = {o instanceof Animal, o instanceof Puppy, o instanceof Named,
                o instanceof Loud, o instanceof Serializable, o instanceof Cloneable,
                o instanceof Object[], o instanceof Object[][], o instanceof Named[],
                o instanceof Marker[][], o instanceof Animal[], o instanceof Cloneable[],
                o instanceof int[], o instanceof Comparable};
            StringBuilder row = new StringBuilder();
            for (boolean answer : answers) row.append(answer ? 'x' : '.');
            for (Object other : objects) {
                row.append(other != null && other.getClass().isInstance(o) ? '1' : '0');
            }
            System.out.println(row);
        }
    }

    static Supplier<String> constant() {
        return () -> "constant";
    }

    static double twice(double value) {
        return 2 * value;
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    static void lambdas(long wide, double real, char letter) {
        Function<Integer, Double> unboxesAndWidens = Dispatch::twice;
        BiFunction<String, Integer, Character> unbound = String::charAt;
        IntFunction<String[]> array = String[]::new;
        Function<Integer, Leaf> constructor = Leaf::new;
        LongUnaryOperator captures = x -> x + wide + (long) real + letter;
        Function<Integer, Function<Integer, Integer>> curried = a -> b -> a * 10 + b;
        System.out.println(unboxesAndWidens.andThen(String::valueOf).apply(4) + " "
                + unbound.apply("abc", 1) + " " + array.apply(3).length + " " + constructor.apply(5)
                + " " + captures.andThen(captures).applyAsLong(1) + " " + curried.apply(4).apply(2)
                + " " + (constant() == constant()));
        try {
            ((Function) constructor).apply("text");
        } catch (ClassCastException e) {
            System.out.println(e.getMessage());
        }
        List<Supplier<Integer>> counters = new ArrayList<>();
        for (int start : new int[] {10, 20}) {
            int[] count = {start};
            counters.add(() -> count[0]++);
        }
        for (int i = 0; i < 4; i++) System.out.println(counters.get(i % 2).get());
    }

    static Every every(float f, double d, String text) {
        return new Every(true, (byte) -1, 'é', (short) -2, 1L << 40, f, d, text);
    }

    static void records() {
        Tree tree = new Branch(new Leaf(6), Operator.TIMES,
                new Branch(new Leaf(3), Operator.PLUS, new Leaf(4)));
        System.out.println(tree + " = " + evaluate(tree));
        Every every = every(Float.NaN, -0.0, null);
        System.out.println(every + " " + every.hashCode() + " " + new Empty() + new Empty().hashCode());
        System.out.println(every.equals(every(Float.NaN, -0.0, null)) + " "
                + every.equals(every(Float.NaN, 0.0, null)) + " "
                + every.equals(every(Float.NaN, -0.0, "")) + " " + every.equals(null));
    }

    static void switchesAndText(String[] arguments) {
        for (String word : new String[] {"Aa", "BB", "C#", arguments[0]}) {
            System.out.println(switch (word) {
                case "Aa" -> 1;
                case "BB" -> 2;
                case "two words" -> 3;
                default -> 0;
            });
        }
        for (int key : new int[] {Integer.MIN_VALUE, -1, 0, 2, 1000, Integer.MAX_VALUE}) {
            int dense = switch (key) { case -1 -> 5; case 0 -> 6; case 1, 2 -> 7; default -> 8; };
            int sparse = switch (key) { case Integer.MIN_VALUE -> 1; case 1000 -> 2; default -> 3; };
            System.out.println(dense + " " + sparse);
        }
        Object silent = new Object() {
            @Override
            public String toString() {
                return null;
            }
        };
        byte small = (byte) -arguments.length;
        System.out.println("\u0001" + small + "\u0002\0" + (char) ('€' + small) + 1.5f * small + silent
                + (String) null + (small < 0) + "😀" + String.join("|", arguments));
    }

    public static void main(String[] arguments) {
        calls();
        typeTests();
        lambdas(1L << 33, 2.5, 'a');
        records();
        switchesAndText(arguments);
    }
}
