import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.ModuleVisitor;
import org.objectweb.asm.Opcodes;

/** Writes the seeds that are binary, and a JDK that is small enough to load for every input. */
final class Seeds {
    private static final List<String> CLASSES = List.of("""
        Object String Class Cloneable Runnable Number Integer Throwable Exception RuntimeException
        IllegalStateException ArithmeticException Error LinkageError IncompatibleClassChangeError
        AbstractMethodError IllegalAccessError InstantiationError NoSuchFieldError
        NoSuchMethodError NoClassDefFoundError ClassFormatError ClassCircularityError VerifyError
        UnsatisfiedLinkError BootstrapMethodError IllegalMonitorStateException""".split("\\s+"));
    private static final Set<String> METHODS = Set.of("<init>()V", "<init>(Ljava/lang/String;)V",
        "run()V", "length()I", "clone()Ljava/lang/Object;", "getCause()Ljava/lang/Throwable;");
    private static final int HASH_PRIME = 0x01000193;

    private record Entry(String module, String parent, String base, String extension, byte[] data) {
        int hash() {
            String name = "/" + module + "/" + (parent.isEmpty() ? "" : parent + "/") + base
                + (extension.isEmpty() ? "" : "." + extension);
            return name.chars().reduce(HASH_PRIME, (hash, next) -> hash * HASH_PRIME ^ next)
                & Integer.MAX_VALUE;
        }
    }

    public static void main(String[] arguments) throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (String name : List.of("java.lang", "java.io")) {
            entries.add(new Entry("packages", "", name, "", new byte[] {0, 0, 0, 0, 1, 0, 0, 0}));
        }
        entries.add(new Entry("java.base", "", "module-info", "class", moduleDeclaration()));
        entries.add(outline("java/io", "Serializable"));
        write("seeds/jimage/small", moduleImage(entries));
        for (String name : CLASSES) {
            entries.add(outline("java/lang", name));
        }
        write("jdk/lib/modules", moduleImage(entries));

        String manifest = "META-INF/MANIFEST.MF";
        byte[] versioned = zip(manifest, "Multi-Release: true\n", "a", "1",
            "META-INF/versions/9/a", "2", "META-INF/versions/99/b", "3");
        write("seeds/jar/versioned", versioned);
        write("seeds/jar/script", bytes("#!/bin/sh\n" + text(versioned)));
        write("seeds/jar/nested", zip(manifest, "Start-Class: A\n", "BOOT-INF/classes/a", "1",
            "BOOT-INF/classpath.idx", "- \"BOOT-INF/lib/b.jar\"\n",
            "BOOT-INF/lib/b.jar", text(zip("b", "2"))));
    }

    private static byte[] moduleDeclaration() {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, Opcodes.ACC_MODULE, "module-info", null, null, null);
        ModuleVisitor module = writer.visitModule("java.base", 0, null);
        module.visitExport("java/lang", 0);
        module.visitExport("java/io", 0);
        return writer.toByteArray();
    }

    /** A class of this JDK with a few of its methods, which are native or do next to nothing. */
    private static Entry outline(String parent, String base) throws IOException {
        ClassReader reader = new ClassReader(parent + "/" + base);
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, reader.getAccess(), reader.getClassName(), null,
            reader.getSuperName(), null);
        reader.accept(new ClassVisitor(Opcodes.ASM8) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] thrown) {
                if (!METHODS.contains(name + descriptor)) {
                    return null;
                }
                boolean hasCode = name.equals("<init>");
                int flag = hasCode || (access & Opcodes.ACC_ABSTRACT) != 0 ? 0 : Opcodes.ACC_NATIVE;
                MethodVisitor method =
                    writer.visitMethod(access | flag, name, descriptor, null, null);
                if (hasCode) {
                    method.visitInsn(Opcodes.ACONST_NULL);
                    method.visitInsn(base.equals("Object") ? Opcodes.RETURN : Opcodes.ATHROW);
                    method.visitMaxs(1, 2);
                }
                return null;
            }
        }, ClassReader.SKIP_CODE);
        return new Entry("java.base", parent, base, "class", writer.toByteArray());
    }

    /** The table grows until no two names collide; its spare rows repeat the first file. */
    private static byte[] moduleImage(List<Entry> entries) {
        int length = entries.size();
        while (collide(entries, length)) {
            length++;
        }
        int[] redirects = new int[length];
        int[] offsets = new int[length];
        StringBuilder strings = new StringBuilder("\0java.base\0");
        StringBuilder contents = new StringBuilder();
        ByteBuffer locations = ByteBuffer.allocate(20 * entries.size());
        for (Entry entry : entries) {
            int row = entry.hash() % length;
            redirects[row] = ~row;
            offsets[row] = locations.position();
            int kind = 1;
            for (String part : List.of(entry.module, entry.parent, entry.base, entry.extension)) {
                locations.put((byte) (kind++ << 3 | 1)).putShort((short) strings.length());
                strings.append(part).append('\0');
            }
            locations.put((byte) (5 << 3 | 1)).putShort((short) contents.length());
            locations.put((byte) (7 << 3 | 1)).putShort((short) entry.data.length).put((byte) 0);
            contents.append(text(entry.data));
        }
        ByteBuffer image = ByteBuffer.allocate(1 << 16).order(ByteOrder.nativeOrder());
        int[] header = {
            0xcafedada, 0x10000, 0, entries.size(), length, locations.capacity(), strings.length()};
        for (int[] words : List.of(header, redirects, offsets)) {
            Arrays.stream(words).forEach(image::putInt);
        }
        image.put(locations.array()).put(bytes(strings.append(contents).toString()));
        return Arrays.copyOf(image.array(), image.position());
    }

    private static boolean collide(List<Entry> entries, int length) {
        return entries.stream().map(entry -> entry.hash() % length).distinct().count()
            < entries.size();
    }

    private static byte[] zip(String... namesAndContents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(0);
            for (int i = 0; i < namesAndContents.length; i += 2) {
                ZipEntry entry = new ZipEntry(namesAndContents[i]);
                entry.setTime(0);
                zip.putNextEntry(entry);
                zip.write(bytes(namesAndContents[i + 1]));
            }
        }
        return bytes.toByteArray();
    }

    private static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    private static void write(String name, byte[] contents) throws IOException {
        Files.createDirectories(Path.of(name).getParent());
        Files.write(Path.of(name), contents);
    }
}
