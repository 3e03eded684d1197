import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Prints the class Generated: random methods of arithmetic, loops, arrays, exceptions, streams, and
 * objects and boxes that may escape or be locked; and some {@link Families} of classes. It prints a
 * hash of what each computed, stack traces included.
 *
 * <p>Usage: Generator SEED METHODS. Every program ends, as a loop's counter is never assigned and a
 * method calls only earlier ones.
 */
public final class Generator {
    private static final int DEEPEST_NESTING = 3;
    private static final long MOST_STEPS = 3000;

    private final Random random;
    private final StringBuilder out = new StringBuilder();
    private final List<Long> costs = new ArrayList<>(); // statements that each method may run
    private final List<String> counters = new ArrayList<>(); // of the loops around this point
    private long cost;
    private long trips = 1;
    private int depth;
    private int names;

    private Generator(long seed) {
        random = new Random(seed);
    }

    public static void main(String[] args) {
        Generator generator = new Generator(Long.parseLong(args[0]));
        generator.program(Integer.parseInt(args[1]));
        System.out.print(generator.out);
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** Chooses a template, and fills each of its $ and letter with an expression of that kind. */
    private String fill(int size, String... templates) {
        String template = pick(templates);
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < template.length(); at++) {
            char next = template.charAt(at);
            text.append(next == '$' ? expression(template.charAt(++at), size - 1) : next);
        }
        return text.toString();
    }

    // ---- Expressions ----

    private String expression(char kind, int size) {
        boolean isLeaf = size <= 0 || random.nextInt(4) == 0;
        return switch (kind) {
            case 'I' -> isLeaf ? intLeaf() : "(" + intOperation(size) + ")";
            case 'J' -> isLeaf ? pick("l0", "l1", "-1L", "Long.MIN_VALUE")
                               : "(" + longOperation(size) + ")";
            case 'D' -> isLeaf ? pick("d0", "d0", "0.1", "-0.0", "1e300")
                               : "(" + realOperation(size) + ")";
            case 'Z' -> "(" + condition(size) + ")";
            case 'X' -> index(size);
            case 'A' -> pick("a0", "a0", "a1", "table");
            case 'B' -> pick("o0", "o0", "o1", "local", "local");
            case 'S' -> pick("shape", "SHAPES[i0 & 3]", "((Shape) new Ring(i1))");
            case 'N' -> pick("n0", "n0", "n1", "kept", "Integer.valueOf(i0)");
            case 'P' -> pick("pair", "pair", "new Pair(i1, n0)", "pair.plus(i2)");
            case 'i' -> pick("i0", "i1", "i2");
            case 'c' -> pick("<", "<=", ">", ">=", "==", "!=");
            default -> throw new IllegalArgumentException("no kind " + kind);
        };
    }

    private String intLeaf() {
        if (!counters.isEmpty() && random.nextInt(3) == 0) return counter();
        if (random.nextInt(3) > 0) return pick("i0", "i1", "i2", "shared");
        return pick("1", "2", "31", "33", "255", "-1", "Integer.MAX_VALUE", "Integer.MIN_VALUE");
    }

    private String counter() {
        return counters.get(random.nextInt(counters.size()));
    }

    private String intOperation(int size) {
        return fill(size, "$I + $I", "$I - $I", "$I * $I", "$I / ($I | 1)", "$I % ($i & 15)",
                "$I & $I", "$I ^ $I", "$I << $I", "$I >> $I", "$I >>> $I", "(byte) $I", "(char) $I",
                "(int) $J", "(int) $D", "$Z ? $I : $I", "$A[$X]", "$A[$X]", "$A.length", "$B.value",
                "$B.small", "$B.fixed", "$B.twice()", "$S.measure($I)", "Math.min($I, $I)",
                "Math.abs($I)", "Integer.bitCount($I)", "Long.compare($J, $J)", "$i++",
                "Integer.valueOf($I).hashCode()", "new Box($I).twice()", "bytes[$X]", "$N + 0",
                "$P.left()", "$P.right() + 0", "sum($I, $i, $I)",
                "counts.getOrDefault($N, -$i) + 0",
                "Optional.ofNullable($Z ? $N : null).map(x -> x * 3).orElse($N) + 0");
    }

    private String longOperation(int size) {
        return fill(size, "$J + $I", "$J * $J", "$J / ($J | 1)", "$J % $i", "$J >>> $I", "$J << $I",
                "$J ^ $J", "(long) $I", "(long) $D", "$B.wide");
    }

    private String realOperation(int size) {
        return fill(size, "$D + $D", "$D * $I", "$D / $D", "$D % $D", "(float) $D - (float) $J",
                "Math.sqrt($D)", "Math.max($D, $D)", "Math.floor($D)", "- $D");
    }

    private String condition(int size) {
        if (size <= 0) return fill(0, "$i $c $I", "$i $c 0", "$B == null");
        return fill(size, "$I $c $I", "$i $c $A.length", "$J $c $J", "$D $c $D", "!$Z", "$Z && $Z",
                "$Z || $Z", "$B == $B", "$B.next != null", "$S instanceof Circle", "isOdd($I)",
                "$N == $N", "$N.equals($N)", "$P == $P", "$P.equals($P)", "$P.right() == $N",
                "Long.valueOf($J) == wideKept", "Character.valueOf((char) $I) == letterKept",
                "$S.getClass() == Circle.class", "Integer.compareUnsigned($I, $I) $c 0",
                "Thread.holdsLock($N)");
    }

    /** Mostly within the arrays, which have at least eight elements. */
    private String index(int size) {
        if (!counters.isEmpty() && random.nextBoolean()) {
            return counter() + pick("", "", " + 1", " - 1");
        }
        return fill(size, "$I & 7", "$I & 7", "$I >>> 29", "0", "3", "7", "$i % 9");
    }

    // ---- Statements ----

    private void line(String text) {
        out.append("    ".repeat(depth)).append(text).append('\n');
    }

    private void block(String opening, int statements) {
        line(opening + " {");
        depth++;
        for (int count = 1 + random.nextInt(statements); count > 0; count--) statement();
        depth--;
        line("}");
    }

    private void statement() {
        cost += trips;
        switch (random.nextInt(depth < DEEPEST_NESTING ? 21 : 12)) {
            case 0 -> exit();
            case 1, 2 -> call();
            case 3 -> lambda();
            case 4, 5 -> boxing();
            case 12, 13 -> choice();
            case 14, 15, 16 -> loop();
            case 17, 18 -> attempt();
            case 19 -> block(fill(0, "synchronized ($B)"), 3);
            case 20 -> lockedBox();
            default -> assignment();
        }
    }

    private void assignment() {
        line(fill(3, "$i = $I;", "$i += $I;", "l0 = $J;", "l1 ^= $J;", "d0 = $D;", "shared = $I;",
                "show($I);", "show($J);", "show($Z ? 1 : 2);", "$A[$X] = $I;", "$A[$X] += $I;",
                "bytes[$X] = (byte) $I;", "$B.value = $I;", "$B.value += $i;", "$B.small += $I;",
                "$B.wide = $J;", "$B.bump();", "o0.next = o1;", "o1 = new Box($I);",
                "local = new Box($i);", "o1 = $Z ? o0.next : o0;", "if ($Z) escaped = o1;",
                "o0 = escaped;", "a1 = new int[8 + ($I & 7)];", "a1 = $Z ? a0 : a0.clone();",
                "show(new int[] {$I, $I}[$I & 1]);", "show(new long[$i % 5].length);",
                "shape = SHAPES[$I & 3];", "show(((Circle) shape).radius);",
                "System.arraycopy($A, $I & 3, $A, $I & 3, $i & 7);"));
    }

    private void boxing() {
        line(fill(2, "n0 = $I + 0;", "n0 += $i;", "n1 = $N;", "n1 = $Z ? n0 : $N;",
                "if ($Z) kept = $N;", "wideKept = (long) $J;", "letterKept = (char) $I;",
                "pair = $P;", "pair = $P.plus($I);", "if ($Z) pairKept = pair;",
                "show(pairKept == pair ? 1 : 2);", "counts.merge($N, $N, Integer::sum);",
                "counts.computeIfAbsent($I + 0, key -> key + 1);",
                "for (int each : List.of($N, $N, $N)) $i += each;",
                "show(new StringBuffer().append($I).append($N).toString().hashCode());"));
    }

    /** The box of a small number is shared, so its lock shows through another expression. */
    private void lockedBox() {
        String number = "locked" + names++;
        String type = pick("Integer", "Long");
        line(fill(1, "int " + number + " = $I;", "int " + number + " = $I & 255;"));
        line("synchronized (" + type + ".valueOf(" + number + ")) {");
        block("", 2);
        line("show(holdsLockOf" + type + "(" + number + ") ? 1 : 2); }");
    }

    private void exit() {
        String jump = counters.isEmpty() ? "return $J" : pick("break", "continue");
        line(fill(2, "if ($Z) " + jump + ";", "if ($Z && $Z) throw new Failure($I);"));
    }

    private void call() {
        int callee = costs.size() - 1 - random.nextInt(12);
        if (callee < 0 || cost + trips * costs.get(callee) > MOST_STEPS) {
            assignment();
            return;
        }
        cost += trips * costs.get(callee);
        String box = pick("o0", "o1", "new Box($i)");
        line(fill(2, "l0 += method" + callee + "($I, $J, $A, " + box + ");"));
    }

    private void lambda() {
        String number = "captured" + names++;
        String box = "captured" + names++;
        line(fill(2, "int " + number + " = $I;"));
        line(fill(0, "Box " + box + " = $B;"));
        String body = box + pick(".value + x * ", ".value += x / ") + number;
        line(fill(1, "$i = repeat($I & 3, x -> " + body + ");",
                "$i = repeat($I & 3, x -> " + body + ");",
                "$i = IntStream.range(0, $I & 3).map(x -> " + body + ").filter(x -> x > 0).sum();",
                "$i = Stream.of($N, $N).skip($I & 1).map(x -> " + body + ").findFirst().get();"));
    }

    private void choice() {
        if (random.nextInt(4) > 0) {
            block(fill(2, "if ($Z)"), 3);
            if (random.nextBoolean()) block("else", 3);
            return;
        }
        line(fill(2, "switch ($I & 7) {"));
        for (String label : List.of("case 0:", "case 1: case 5:", "default:")) {
            block(label, 2);
            if (random.nextBoolean()) line("break;");
        }
        line("}");
    }

    private void loop() {
        String counter = "k" + names++;
        if (trips == 1 && random.nextInt(12) == 0) {
            longLoop(counter);
            return;
        }
        String header = fill(1, "# = 0; # < $A.length; #++", "# = $I & 3; # < ($I & 7); #++",
                "# = $A.length - 1; # >= 0; #--", "# = 1; # <= ($I & 7); # += 2",
                "# = 0; # < 8; # += 3", "# = $I & 7; # != 0; #--");
        counters.add(counter);
        trips *= 8;
        block("for (int " + header.replace("#", counter) + ")", 4);
        trips /= 8;
        counters.remove(counter);
    }

    /** Long enough to be cut into strips, and near the ends of the range of int. */
    private void longLoop(String counter) {
        cost += MOST_STEPS / 3;
        String header = fill(0, "# = $i & 255, end = # + 140000; # < end; #++",
                "# = Integer.MAX_VALUE - 70000, end = Integer.MAX_VALUE - ($i & 1); # < end; #++",
                "# = Integer.MIN_VALUE + 131072, end = Integer.MIN_VALUE + ($i & 1); # > end; #--",
                "# = 70000 + ($i & 3); # >= 0; # -= 3");
        String body = fill(0, "l1 += # ^ $i;", "$i += # >>> 3;", "$A[# & 7] += #;");
        line(("for (int " + header + ") " + body).replace("#", counter));
    }

    private void attempt() {
        String caught = random.nextBoolean() ? "RuntimeException"
                                             : pick("Failure", "ArithmeticException");
        block("try", 5);
        line("catch (" + caught + " e) { show(e); show(i0 + l1); }");
        if (random.nextInt(4) == 0) block("finally", 2);
    }

    // ---- The program ----

    private void method(int number) {
        cost = 0;
        line("static long method" + number + "(int i0, long l0, int[] a0, Box o0) {");
        line("int i1 = i0 >> 1, i2 = 5; long l1 = 3; double d0 = l0; int[] a1 = a0;");
        line("Box local = new Box(i0), o1 = o0; Shape shape = SHAPES[i0 & 3];");
        line("Integer n0 = i0, n1 = n0; Pair pair = new Pair(i0, n0);");
        block("", number % 3 == 0 ? 2 : 12);
        line("show(i0 + 31 * i1 + 961 * i2 + local.value + local.small); show(d0);");
        line("show(n0 + pair.left());");
        line("return l0 ^ l1;");
        line("}");
        costs.add(cost);
    }

    private void program(int methods) {
        int families = methods / 3;
        line("import java.util.*; import java.util.stream.*;");
        line("public class Generated extends Support {");
        for (int number = 0; number < methods; number++) method(number);
        line("public static void main(String[] args) {");
        for (int number = 0; number < methods; number++) {
            line("exercise(\"method" + number + "\", Generated::method" + number + ");");
        }
        for (int number = 0; number < families; number++) {
            line("meet(\"family" + number + "\", Family" + number + "::use);");
        }
        line("}");
        line("}");
        for (int number = 0; number < families; number++) {
            new Families(random, out, "Family" + number).write();
        }
    }
}
