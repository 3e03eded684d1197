# What the flow analysis proves: code that it leaves out, checks that it drops, fences that it adds.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

cat >Flows.java <<'JAVA'
public class Flows {
    interface Shape {
        int sides();
    }

    static class Square implements Shape {
        int[] corners = new int[4];

        public int sides() {
            return corners.length;
        }
    }

    static class Circle implements Shape {
        public int sides() {
            return 0;
        }
    }

    static class Tracer {}

    static Object kept;
    static Runnable listener;

    static int measure(Object shape, boolean traces) {
        if (traces) kept = new Tracer();
        if (listener != null) listener.run();
        return ((Shape) shape).sides();
    }

    static String label;

    // Several keys share an edge, on which the label can only be one constant.
    static String relabel(int key) {
        String text = label;
        text.length();
        switch (key) {
            case 0:
                text = "other";
            case 1:
            case 2:
                return text;
            default:
                return null;
        }
    }

    public static void main(String[] arguments) {
        label = "label";
        relabel(arguments.length);
        kept = new Circle();
        System.out.println(measure(new Square(), false));
    }
}
JAVA
javac -d classes Flows.java
"$AOTC" -q --verify-graphs --why='Flows*' --dump-graph='Flows*' -cp classes Flows -o flows >said 2>&1
[[ $(./flows) == 4 ]] || fail "wrong result: $(./flows)"
expect_line '^Flows.Square.sides\(\)$' said
expect_no_line '^Flows.Circle.sides\(\)$' said

# graph_of METHOD prints it as it is after the flow analysis.
graph_of() {
    awk -v name="$1" '/^# after flow/ { getline; wanted = index($0, name) } /^$/ { wanted = 0 } wanted' said
}

graph_of Flows.measure >measure
expect_line 'call .*Square.sides' measure
expect_no_line 'dispatch|check_cast|Tracer|Runnable.run' measure
graph_of 'Square.sides' >sides
expect_line 'non_null = load_field.*corners' sides
graph_of 'Square.<init>' >constructor
expect_line freeze constructor
