import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;

/** Writes the sources of a program of a given shape and size: Growth SHAPE SIZE DIRECTORY. */
public class Growth {
    /** Each class calls two others, and is a receiver of the calls that all of them make. */
    private static final String PART =
            """
            class Part%1$d extends %2$s implements Group%3$d {
                static final String NAME%1$d = "part %1$d".toUpperCase(java.util.Locale.ROOT);
                private final int[] cells%1$d = new int[%1$d %% 7 + 1];
                private Part next%1$d;

                static Part make%1$d(int depth) {
                    Part%1$d part = new Part%1$d();
                    if (depth > 0) part.next%1$d = depth %% 2 == 0 ? Part%4$d.make%4$d(depth - 1)
                                                                   : Part%5$d.make%5$d(depth - 1);
                    return part;
                }

                public long weigh(Part other, java.util.List<Object> seen) {
                    long sum = 0;
                    for (int cell : cells%1$d) sum += cell * %1$dL + seen.size();
                    if (other instanceof Group%3$d group) sum += group.rank%3$d();
                    seen.add(this);
                    return next%1$d == null ? sum + toString().length() : sum + next%1$d.weigh(this, seen);
                }

                public int rank%3$d() {
                    return cells%1$d.length + %1$d;
                }

                @Override
                public String toString() {
                    return NAME%1$d + " of " + cells%1$d.length;
                }
            }
            """;

    private static final int GROUP_SIZE = 8;

    private static String repeat(int count, IntFunction<String> piece) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) text.append(piece.apply(i)).append('\n');
        return text.toString();
    }

    private static String part(int index, int count) {
        String superclass = index % 4 == 0 ? "Object" : "Part" + (index - 1);
        return PART.formatted(
                index, superclass, index / GROUP_SIZE, (2 * index + 1) % count, (2 * index + 2) % count);
    }

    private static String classes(int count) {
        return "interface Part { long weigh(Part other, java.util.List<Object> seen); }\n"
                + repeat(
                        count / GROUP_SIZE + 1,
                        i -> "interface Group%1$d extends Part { int rank%1$d(); }".formatted(i))
                + repeat(count, i -> part(i, count))
                + main("x = (int) Part0.make0((x & 7) + 30).weigh(null, new java.util.ArrayList<>());");
    }

    private static String main(String body) {
        return """
               public class Generated {
                   static int step(int x) {
                       if (x == Integer.MIN_VALUE) throw new IllegalStateException();
                       return x * 31 + 7;
                   }

                   static int work(int x, int[] a) {
                       %s
                       return x;
                   }

                   public static void main(String[] arguments) {
                       int x = arguments.length;
                       int[] a = new int[x + 100];
                       for (int round = 0; round < a.length; round += 50) x = work(x, a);
                       System.out.println(x);
                   }
               }
               """
                .formatted(body);
    }

    /** A method of about this many bytes, of statements that take `statementBytes` each. */
    private static String method(int bytes, int statementBytes, String statement) {
        return main(repeat(bytes / statementBytes, i -> statement.formatted(i % 100, i + 200)));
    }

    private static String program(String shape, int size) {
        return switch (shape) {
            case "classes" -> classes(size);
            case "branches" -> method(size, 17, "if (a[%d] < x) x = step(x) ^ %d;");
            case "loops" -> method(size, 25, "for (int i = %d; i < a.length; i++) x += a[i] + %d;");
            case "handlers" ->
                    method(size, 18, "try { x = step(a[%d] + x); } catch (Error e) { x = %d; }");
            default -> throw new IllegalArgumentException("no such shape: " + shape);
        };
    }

    public static void main(String[] arguments) throws IOException {
        Path directory = Files.createDirectories(Path.of(arguments[2]));
        Files.writeString(
                directory.resolve("Generated.java"),
                program(arguments[0], Integer.parseInt(arguments[1])));
    }
}
