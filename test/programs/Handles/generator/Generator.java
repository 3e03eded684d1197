import static org.objectweb.asm.Opcodes.*;

import java.nio.file.Files;
import java.nio.file.Path;
import org.objectweb.asm.*;

/** Writes the class Dynamic, with the constants and call sites that javac never writes. */
public class Generator {
    static final String OBJECT = "Ljava/lang/Object;";
    static final String CLASS = "Ljava/lang/Class;";
    static final String LEADING = "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;";
    static final String LINKER =
            LEADING + "Ljava/lang/invoke/MethodType;[" + OBJECT + ")Ljava/lang/invoke/CallSite;";
    static final ClassWriter WRITER = new ClassWriter(ClassWriter.COMPUTE_MAXS);

    static Handle method(String owner, String name, String descriptor) {
        return new Handle(H_INVOKESTATIC, owner, name, descriptor, false);
    }

    static ConstantDynamic computed(
            String name, String type, String bootstrap, String rest, Object... arguments) {
        String descriptor = LEADING + CLASS + rest + ")" + OBJECT;
        Handle handle = method("java/lang/invoke/ConstantBootstraps", bootstrap, descriptor);
        return new ConstantDynamic(name, type, handle, arguments);
    }

    static void constant(String name, String type, Object value) {
        MethodVisitor code = WRITER.visitMethod(ACC_STATIC, name, "()" + type, null, null);
        code.visitLdcInsn(value);
        code.visitInsn(Type.getType(type).getOpcode(IRETURN));
        code.visitMaxs(0, 0);
    }

    static void site(String name, String descriptor, Handle bootstrap, Object... arguments) {
        MethodVisitor code = WRITER.visitMethod(ACC_STATIC, name, descriptor, null, null);
        int slot = 0;
        for (Type parameter : Type.getArgumentTypes(descriptor)) {
            code.visitVarInsn(parameter.getOpcode(ILOAD), slot++);
        }
        code.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
        code.visitInsn(Type.getReturnType(descriptor).getOpcode(IRETURN));
        code.visitMaxs(0, 0);
    }

    public static void main(String[] arguments) throws Exception {
        WRITER.visit(V11, ACC_SUPER, "Dynamic", null, "java/lang/Object", null);
        Handle noisy = method("Handles", "noisy", "(I)I");
        String call = "Ljava/lang/invoke/MethodHandle;[" + OBJECT;
        ConstantDynamic inner = computed("inner", "I", "invoke", call, noisy, 3);
        constant("type", OBJECT, Type.getMethodType("(II)I"));
        constant("missingType", OBJECT, Type.getMethodType("(LGone;)I"));
        constant("handle", OBJECT, new Handle(H_GETFIELD, "Handles$Base", "count", "I", false));
        constant("absent", OBJECT, method("Handles", "absent", "()V"));
        constant("hidden", OBJECT, new Handle(H_GETFIELD, "java/lang/String", "hash", "I", false));
        constant("number", "J", computed("outer", "J", "invoke", call, noisy, inner));
        constant("nothing", OBJECT, computed("nothing", OBJECT, "nullConstant", ""));
        constant("field", "I", computed("NUMBER", "I", "getStaticFinal", CLASS, Type.getType("LHandles;")));
        Handle link = method("Handles", "link", LINKER);
        site("linked", "(II)I", link, 1, 2L, 3f, 4.0, "five", Type.getType("[I"), noisy, inner);
        site("misfit", "()V", link);
        site("choose", "(" + OBJECT + "I)I",
                method("java/lang/runtime/SwitchBootstraps", "typeSwitch", LINKER),
                "text", 7, Type.getType(Number.class));
        Files.write(Path.of(arguments[0], "Dynamic.class"), WRITER.toByteArray());
    }
}
