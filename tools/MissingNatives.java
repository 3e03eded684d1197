import static jdk.internal.org.objectweb.asm.ClassReader.SKIP_CODE;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import jdk.internal.org.objectweb.asm.*;
import jdk.internal.org.objectweb.asm.tree.*;

/** Prints docs/missing-natives.md for the JDK that runs it. Its arguments are the plugins' jars. */
public class MissingNatives {
    private static final String PREFACE =
            """
            # Natives that are missing

            These native methods of JDK %s have no replacement, and the JDK has a call of each that is not
            itself replaced. Calling one throws `UnsatisfiedLinkError`. Many serve only a JVM's own machinery,
            or lie behind a feature that [the class library](library.md) refuses earlier.

            `make missing-natives` writes this page. It leaves out `java.desktop`, whose classes are cut as a
            whole, and the modules that only attach to or inspect a JVM.
            """;

    private static final Set<String> LEFT_OUT =
            Set.of(
                    "java.desktop",
                    "jdk.attach",
                    "jdk.hotspot.agent",
                    "jdk.internal.vm.ci",
                    "jdk.jdi",
                    "jdk.jfr");

    private static final Set<String> JNI_PRELUDES =
            Set.of("registerNatives()V", "init()V", "initIDs()V", "initNative()V");

    private final Set<String> replacedClasses = new HashSet<>();

    // Methods, as "a/B.name(I)V".
    private final Set<String> replaced = new HashSet<>();
    private final Set<String> kept = new HashSet<>();

    /** As "a.B.name". */
    private final Set<Object> redirected = new HashSet<>();

    public static void main(String[] jars) throws IOException {
        MissingNatives tool = new MissingNatives();
        for (String jar : jars) {
            tool.readSubstitutions(jar);
        }
        System.out.printf(PREFACE, System.getProperty("java.version"));
        try (Stream<Path> modules =
                Files.list(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules"))) {
            for (Path module : modules.sorted().toList()) {
                if (!LEFT_OUT.contains(module.getFileName().toString())) {
                    tool.printModule(module);
                }
            }
        }
    }

    private static ClassNode parse(byte[] file, int flags) {
        ClassNode type = new ClassNode();
        new ClassReader(file).accept(type, flags | ClassReader.SKIP_DEBUG);
        return type;
    }

    /** The elements of an annotation of the plugins, as names and values in turn; or null. */
    private static List<Object> annotation(
            String name, List<AnnotationNode> visible, List<AnnotationNode> invisible) {
        return Stream.of(visible, invisible)
                .filter(Objects::nonNull)
                .flatMap(List::stream)
                .filter(each -> each.desc.matches("Laotc/\\w+/" + name + ";"))
                .map(each -> each.values == null ? List.<Object>of() : each.values)
                .findAny()
                .orElse(null);
    }

    private static List<Object> annotation(String name, MethodNode method) {
        return annotation(name, method.visibleAnnotations, method.invisibleAnnotations);
    }

    private static List<Object> annotation(String name, ClassNode type) {
        return annotation(name, type.visibleAnnotations, type.invisibleAnnotations);
    }

    private void readSubstitutions(String path) throws IOException {
        Map<ClassNode, String> targets = new HashMap<>();
        try (ZipFile jar = new ZipFile(path)) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (!entry.getName().endsWith(".class")) {
                    continue;
                }
                ClassNode type = parse(jar.getInputStream(entry).readAllBytes(), SKIP_CODE);
                List<Object> target = annotation("TargetClass", type);
                if (target != null) {
                    Object value = target.get(1);
                    String name = value instanceof Type named ? named.getClassName() : "" + value;
                    targets.put(type, name.replace('.', '/'));
                }
            }
        }
        targets.forEach((type, target) -> readSubstitution(type, target, targets));
    }

    private void readSubstitution(ClassNode type, String target, Map<ClassNode, String> targets) {
        if (annotation("Substitute", type) != null) {
            replacedClasses.add(target);
        }
        for (MethodNode method : type.methods) {
            List<Object> element = annotation("TargetElement", method);
            Object name = element == null ? method.name : element.get(1);
            String key = target + "." + name + method.desc;
            for (Map.Entry<ClassNode, String> alias : targets.entrySet()) {
                key = key.replace(alias.getKey().name + ";", alias.getValue() + ";");
            }
            if (annotation("Substitute", method) != null || annotation("Delete", method) != null) {
                replaced.add(key);
            } else if (annotation("KeepOriginal", method) != null) {
                kept.add(key);
            } else if (annotation("Redirect", method) != null) {
                redirected.add(annotation("Redirect", method).get(1));
            }
        }
    }

    private boolean isReplaced(ClassNode type, MethodNode method) {
        String key = type.name + "." + method.name + method.desc;
        String name = type.name.replace('/', '.') + "." + method.name;
        return replaced.contains(key)
                || isNative(method) && redirected.contains(name)
                || replacedClasses.contains(type.name) && !kept.contains(key);
    }

    private void printModule(Path module) throws IOException {
        StringBuilder rows = new StringBuilder();
        try (Stream<Path> all = Files.walk(module)) {
            Stream<Path> files = all.filter(each -> each.toString().endsWith(".class"));
            for (Path file : files.sorted().toList()) {
                byte[] bytes = Files.readAllBytes(file);
                if (parse(bytes, SKIP_CODE).methods.stream().anyMatch(MissingNatives::isNative)) {
                    rows.append(rowOf(parse(bytes, 0)));
                }
            }
        }
        if (!rows.isEmpty()) {
            System.out.printf("%n## %s%n%n", module.getFileName());
            System.out.printf("| class | methods |%n|---|---|%n%s", rows);
        }
    }

    private static boolean isNative(MethodNode method) {
        return (method.access & Opcodes.ACC_NATIVE) != 0;
    }

    /** Whether the jdk plugin's C code drops its calls, rewrites them or makes its body. */
    private static boolean isBuilt(ClassNode type, MethodNode method) {
        return JNI_PRELUDES.contains(method.name + method.desc)
                || type.name.startsWith("java/lang/invoke/")
                        && (method.access & Opcodes.ACC_VARARGS) != 0
                || type.name.equals("jdk/internal/misc/Unsafe")
                        && method.desc.startsWith("(Ljava/lang/Object;J")
                        && method.name.matches("(get|put|compareAnd).*");
    }

    private String rowOf(ClassNode type) {
        Set<String> names = new TreeSet<>();
        for (MethodNode method : type.methods) {
            if (isNative(method)
                    && !isBuilt(type, method)
                    && mayRun(type, method, new HashSet<>())) {
                names.add("`" + method.name + "`");
            }
        }
        String name = type.name.replace('/', '.');
        return names.isEmpty() ? "" : "| `" + name + "` | " + String.join(", ", names) + " |\n";
    }

    /** A private method does not, if all its callers in the class are replaced or do not run. */
    private boolean mayRun(ClassNode type, MethodNode method, Set<MethodNode> seen) {
        if (isReplaced(type, method) || !seen.add(method)) {
            return false;
        }
        List<MethodNode> callers =
                type.methods.stream().filter(each -> calls(each, type, method)).toList();
        return (method.access & Opcodes.ACC_PRIVATE) == 0
                || callers.isEmpty()
                || callers.stream().anyMatch(caller -> mayRun(type, caller, seen));
    }

    private static boolean calls(MethodNode caller, ClassNode type, MethodNode method) {
        for (AbstractInsnNode instruction : caller.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode call
                    && call.owner.equals(type.name)
                    && call.name.equals(method.name)
                    && call.desc.equals(method.desc)) {
                return true;
            }
        }
        return false;
    }
}
