import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Writes a random class hierarchy whose initialisers use one another, fail, and hand their own
 * objects to other threads.
 *
 * <p>The outcome never depends on timing. Another thread reads only the field `late` of an object's
 * own class or of a superclass. So it starts no initialisation, and waits for the one value that
 * the field ever gets.
 */
final class Families {
    private final Random random;
    private final StringBuilder out;
    private final String family;
    private final int interfaces;
    private final int[] superclass; // of each class, or -1
    private final boolean isQuiet; // its initialisers could run during a build

    Families(Random random, StringBuilder out, String family) {
        this.random = random;
        this.out = out;
        this.family = family;
        interfaces = 1 + random.nextInt(3);
        superclass = new int[2 + random.nextInt(4)];
        isQuiet = random.nextInt(3) == 0;
        for (int i = 0; i < superclass.length; i++) superclass[i] = random.nextInt(i + 1) - 1;
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String anyClass() {
        return "C" + random.nextInt(superclass.length);
    }

    private String anyInterface() {
        return "I" + random.nextInt(interfaces);
    }

    private String ancestorOf(int type) {
        while (superclass[type] >= 0 && random.nextBoolean()) type = superclass[type];
        return "C" + type;
    }

    private String value() {
        String type = anyClass();
        return pick(type + ".early", type + ".late", type + ".FINAL", type + ".TABLE.length",
                type + ".get()", "new " + type + "().read()", "new " + type + "().inherited()",
                anyInterface() + ".VALUE", anyInterface() + ".of()", "" + random.nextInt(99));
    }

    private String step(String self) {
        String made = "new " + pick(self, self, anyClass()) + "()";
        String plain = pick("early += " + value() + ";", anyClass() + ".early++;",
                "if (" + value() + " % 7 == 3) throw new Support.Failure(1);");
        if (isQuiet) return plain;
        return pick(plain, plain, "Support.show(" + value() + ");", "Support.race(" + made + ");",
                "Support.leaked.add(" + made + ");");
    }

    private void writeInterface(int number) {
        String parent = number > 0 && random.nextBoolean() ? " extends I" + (number - 1) : "";
        out.append("interface I" + number + parent + " {\n")
                .append("int VALUE = " + (isQuiet ? "Math.abs(" : "Support.shown(") + value())
                .append(" + " + number + ");\n")
                .append("static int of() { return VALUE + 1; }\n")
                .append(pick("", "default int of" + number + "() { return VALUE; }\n"))
                .append("}\n");
    }

    private void writeClass(int number) {
        String self = "C" + number;
        List<String> steps = new ArrayList<>();
        for (int count = random.nextInt(4); count > 0; count--) steps.add(step(self));
        out.append("static class " + self)
                .append(superclass[number] < 0 ? "" : " extends C" + superclass[number])
                .append(" implements Support.Relative" + pick("", ", " + anyInterface()) + " {\n")
                .append("static int early = " + number + ", late;\n")
                .append("static final int[] TABLE = new int[" + (number + 1) + "];\n")
                .append("static { " + String.join(" ", steps) + " }\n")
                .append("static final int FINAL = " + pick("early + 7", "early + " + value()) + ";\n")
                .append("static { late = FINAL * 2 + 1; }\n")
                .append("static int get() { return " + ancestorOf(number) + ".FINAL + late; }\n")
                .append("int read() { return " + anyClass() + ".early + FINAL; }\n");
        if (superclass[number] < 0 || random.nextBoolean()) {
            out.append("public int inherited() { return " + ancestorOf(number) + ".late; }\n");
        }
        out.append("}\n");
    }

    void write() {
        out.append("class " + family + " {\n");
        for (int i = 0; i < interfaces; i++) writeInterface(i);
        for (int i = 0; i < superclass.length; i++) writeClass(i);
        out.append("static void use() {\n");
        for (int count = 0; count < 8; count++) {
            out.append("try { Support.show(" + value() + "); }")
                    .append(" catch (LinkageError e) { Support.show(e); }\n");
        }
        out.append("}\n}\n");
    }
}
