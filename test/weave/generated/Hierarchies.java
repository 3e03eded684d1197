import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Prints Generated.java for a seed: random classes and interfaces, some generic, and an aspect of
 * random pointcuts. The program calls each method of each class through each of its types, and
 * prints the pointcuts that matched.
 */
public class Hierarchies {
    private static final int TYPES = 10;
    private static final int POINTCUTS = 60;

    /** T is the type parameter, which every family of types ends up binding to String. */
    private record Method(String declaration, String body, String call) {}

    private static final List<Method> METHODS = List.of(
            new Method("void run()", "", "run()"),
            new Method("T get()", "return null;", "get()"),
            new Method("void put(T item)", "", "put(\"\")"),
            new Method("T[] swap(int at, T[] items)", "return items;", "swap(0, null)"));

    private record Type(String name, boolean isInterface, boolean isGeneric, Set<String> ancestors,
            Set<Method> known, Set<Method> implemented) {
        String with(String argument) {
            return isGeneric ? name + "<" + argument + ">" : name;
        }
    }

    private final Random random;
    private final List<Type> types = new ArrayList<>();

    private Hierarchies(long seed) {
        random = new Random(seed);
    }

    public static void main(String[] arguments) {
        Hierarchies generator = new Hierarchies(Long.parseLong(arguments[0]));
        System.out.println("package made;\nimport org.aspectj.lang.annotation.*;");
        for (int index = 0; index < TYPES; index++) {
            generator.printType(index);
        }
        generator.printAspect();
        generator.printCalls();
    }

    private String oneOf(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private void printType(int index) {
        boolean isInterface = random.nextInt(5) < 2;
        Type type = new Type((isInterface ? "I" : "C") + index, isInterface,
                random.nextInt(TYPES) >= index, new HashSet<>(), new HashSet<>(), new HashSet<>());
        String argument = type.isGeneric ? "T" : "String";
        String superclass = "";
        List<String> interfaces = new ArrayList<>();
        for (Type parent : types) {
            boolean fits = (parent.isGeneric || !type.isGeneric)
                    && (parent.isInterface || (!isInterface && superclass.isEmpty()));
            if (!fits || random.nextInt(3) > 0) {
                continue;
            }
            if (parent.isInterface) {
                interfaces.add(parent.with(argument));
            } else {
                superclass = " extends " + parent.with(argument);
            }
            type.ancestors.add(parent.name);
            type.ancestors.addAll(parent.ancestors);
            type.known.addAll(parent.known);
            type.implemented.addAll(parent.implemented);
        }
        String listed = interfaces.isEmpty() ? ""
                : (isInterface ? " extends " : " implements ") + String.join(", ", interfaces);
        System.out.printf("%s %s%s%s {%n", isInterface ? "interface" : "class", type.with("T"),
                superclass, listed);
        METHODS.forEach(method -> printMethod(type, method, argument));
        System.out.println("}");
        types.add(type);
    }

    private void printMethod(Type type, Method method, String argument) {
        boolean isOwed = !type.isInterface && type.known.contains(method)
                && !type.implemented.contains(method);
        if (!isOwed && random.nextInt(5) >= 2) {
            return;
        }
        type.known.add(method);
        if (!type.isInterface) {
            type.implemented.add(method);
        }
        System.out.printf("    public %s%s%n", method.declaration.replace("T", argument),
                type.isInterface ? ";" : " {" + method.body + "}");
    }

    private void printAspect() {
        System.out.println("@Aspect class Watch {");
        for (int index = 0; index < POINTCUTS; index++) {
            String item = oneOf("*", "Object", "String", "CharSequence+");
            String member = oneOf("* @.*(..)", "void @.run()", item + " @.get()",
                    "* @.put(" + item + ")", item + "[] @.swap(..)", "* @.*(.., " + item + "[])");
            String owner = types.get(random.nextInt(TYPES)).name + oneOf("", "", "+");
            String pointcut = oneOf("call", "execution") + "("
                    + member.replace("@", "made." + oneOf(owner, owner, owner, "I*", "C*")) + ")";
            System.out.printf("    @Before(\"%s\") public void at%d() {%n", pointcut, index);
            System.out.printf("        System.out.println(\"    %s\");%n    }%n", pointcut);
        }
        System.out.println("}");
    }

    private void printCalls() {
        System.out.println("public class Generated { public static void main(String[] unused) {");
        for (Type made : types) {
            for (Type seen : types) {
                if (made.isInterface || (seen != made && !made.ancestors.contains(seen.name))) {
                    continue;
                }
                String object = "((%s) new %s())".formatted(seen.with("String"), made.with("String"));
                System.out.print(METHODS.stream().filter(seen.known::contains)
                        .map(method -> object + "." + method.call)
                        .map(call -> "    System.out.println(\"%s\"); %s;%n"
                                .formatted(call.replace("\"", ""), call))
                        .collect(Collectors.joining()));
            }
        }
        System.out.println("}}");
    }
}
