package aotc.interpret;

import aotc.jdk.CStrings;
import aotc.jdk.Primitives;
import java.io.ByteArrayOutputStream;
import java.lang.invoke.Code;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes and defines a class for a lambda or a proxy. Its code is straight, and its entries in the
 * pool are resolved as they are written, so it may use what its loader cannot name.
 */
public final class ClassWriter {
    static final byte RETURN = (byte) 0xb1;

    private static final int ACC_SYNTHETIC = 0x1000;
    private static final int VERSION = 52;

    // The opcodes. Those of a kind follow in the order of KINDS.
    private static final String KINDS = "IJFDLV";
    private static final int ILOAD = 0x15;
    private static final int DUP = 0x59;
    private static final int IRETURN = 0xac;
    private static final int GETFIELD = 0xb4;
    private static final int PUTFIELD = 0xb5;
    private static final int INVOKEVIRTUAL = 0xb6;
    private static final int INVOKESPECIAL = 0xb7;
    private static final int INVOKESTATIC = 0xb8;
    private static final int INVOKEINTERFACE = 0xb9;
    private static final int NEW = 0xbb;
    private static final int CHECKCAST = 0xc0;

    private static final class Bytes extends ByteArrayOutputStream {
        Bytes u1(int value) {
            write(value);
            return this;
        }

        Bytes u2(int... values) {
            for (int value : values) {
                u1(value >> 8).u1(value);
            }
            return this;
        }

        Bytes u4(int value) {
            return u2(value >> 16, value);
        }

        Bytes add(Bytes other) {
            write(other.buf, 0, other.count);
            return this;
        }
    }

    private final String name;
    private final int access;
    private final Class<?> superclass;
    private final Class<?>[] interfaces;
    private final Bytes pool = new Bytes(), fields = new Bytes(), methods = new Bytes();
    private int poolCount = 1, fieldCount, methodCount;
    private final Map<String, Integer> texts = new HashMap<>();
    private final Map<Integer, Object> meanings = new HashMap<>();
    private final List<Routine> routines = new ArrayList<>();

    /** The name is a binary one. */
    public ClassWriter(String name, int access, Class<?> superclass, Class<?>[] interfaces) {
        this.name = name.replace('.', '/');
        this.access = access;
        this.superclass = superclass;
        this.interfaces = interfaces;
    }

    // The pool

    private int text(String text) {
        if (!texts.containsKey(text)) {
            byte[] bytes = CStrings.encodeName(text);
            pool.u1(ClassFile.UTF8).u2(bytes.length - 1).write(bytes, 0, bytes.length - 1);
            texts.put(text, poolCount++);
        }
        return texts.get(text);
    }

    /** The meaning may be null. */
    private int entry(Object meaning, int tag, int... parts) {
        pool.u1(tag).u2(parts);
        if (meaning != null) {
            meanings.put(poolCount, meaning);
        }
        return poolCount++;
    }

    /** Null stands for the class itself, here and below. */
    private int type(Class<?> type) {
        return entry(type, ClassFile.CLASS, text(type == null ? name : Descriptors.nameOf(type)));
    }

    private int member(int tag, Class<?> named, String memberName, String descriptor, LinkedMember meaning) {
        int nameAndType = entry(null, ClassFile.NAME_AND_TYPE, text(memberName), text(descriptor));
        return entry(meaning == null ? null : new Pool.Use(named, meaning), tag, type(named), nameAndType);
    }

    /** A descriptor cannot spell a hidden class, and trusted code needs only the kinds. */
    private static String descriptorOf(Class<?> type) {
        return (type.isHidden() ? Object.class : type).descriptorString();
    }

    public static String descriptorOf(MethodType type) {
        StringBuilder text = new StringBuilder("(");
        for (Class<?> parameter : type.parameterArray()) {
            text.append(descriptorOf(parameter));
        }
        return text.append(')').append(descriptorOf(type.returnType())).toString();
    }

    // Members

    public void addField(String fieldName, Class<?> type) {
        fields.u2(Modifier.PRIVATE | Modifier.FINAL, text(fieldName), text(descriptorOf(type)), 0);
        fieldCount++;
    }

    /** A method whose code gets the receiver and the arguments, boxed. */
    public void addMethod(int flags, String methodName, MethodType type, Code code) {
        MethodType whole = type.insertParameterTypes(0, Object.class);
        String helper = "routine$" + routines.size();
        routines.add(Routine.of(whole, code));
        methods.u2(Modifier.PRIVATE | Modifier.STATIC | Modifier.NATIVE | ACC_SYNTHETIC, text(helper), text(descriptorOf(whole)), 0);
        methodCount++;
        Body body = new Body(flags, methodName, type).loadReceiver();
        for (int i = 0; i < type.parameterCount(); i++) {
            body.loadParameter(i);
        }
        body.invoke(MethodHandleInfo.REF_invokeStatic, null, helper, whole, null).finish();
    }

    /** Writes the code of one method. */
    public final class Body {
        private final int flags;
        private final String methodName;
        private final MethodType type;
        private final Bytes code = new Bytes();

        public Body(int flags, String methodName, MethodType type) {
            this.flags = flags;
            this.methodName = methodName;
            this.type = type;
        }

        private static int stepFor(Class<?> type) {
            return Math.max(KINDS.indexOf(Primitives.kindOf(type)), 0);
        }

        private static int slotsBefore(MethodType type, int parameter) {
            int slots = 0;
            for (int i = 0; i < parameter; i++) {
                slots += Descriptors.isWide(Primitives.kindOf(type.parameterType(i))) ? 2 : 1;
            }
            return slots;
        }

        public Body loadReceiver() {
            code.u1(ILOAD + stepFor(Object.class)).u1(0);
            return this;
        }

        public Body loadParameter(int index) {
            code.u1(ILOAD + stepFor(type.parameterType(index))).u1(slotsBefore(type, index) + (Modifier.isStatic(flags) ? 0 : 1));
            return this;
        }

        /** Of a field of the class itself. */
        public Body access(boolean writes, String fieldName, Class<?> fieldType) {
            code.u1(writes ? PUTFIELD : GETFIELD).u2(member(ClassFile.FIELD, null, fieldName, descriptorOf(fieldType), null));
            return this;
        }

        public Body cast(Class<?> from, Class<?> to) {
            if (!to.isAssignableFrom(from)) {
                code.u1(CHECKCAST).u2(type(to));
            }
            return this;
        }

        /** Leaves two copies of the object, for its constructor. */
        public Body allocate(Class<?> made) {
            code.u1(NEW).u2(type(made)).u1(DUP);
            return this;
        }

        /** Takes a kind of MethodHandleInfo. Without a meaning, the method is found by its name. */
        public Body invoke(int kind, Class<?> named, String callee, MethodType calleeType, LinkedMember meaning) {
            int tag = named != null && named.isInterface() ? ClassFile.INTERFACE_METHOD : ClassFile.METHOD;
            int index = member(tag, named, callee, descriptorOf(calleeType), meaning);
            switch (kind) {
                case MethodHandleInfo.REF_invokeStatic -> code.u1(INVOKESTATIC).u2(index);
                case MethodHandleInfo.REF_invokeVirtual, MethodHandleInfo.REF_invokeInterface -> {
                    code.u1(tag == ClassFile.METHOD ? INVOKEVIRTUAL : INVOKEINTERFACE).u2(index);
                    if (tag != ClassFile.METHOD) {
                        code.u1(1 + slotsBefore(calleeType, calleeType.parameterCount())).u1(0);
                    }
                }
                default -> code.u1(INVOKESPECIAL).u2(index);
            }
            return this;
        }

        /** Calls a constructor of the superclass. */
        public Body invokeSuper(MethodType constructor) {
            LinkedMember meaning = LinkedClass.of(superclass).declared("<init>", descriptorOf(constructor));
            return invoke(MethodHandleInfo.REF_invokeSpecial, superclass, "<init>", constructor, meaning);
        }

        /** Returns what is on the stack. No code pushes more than one call takes, and a new object. */
        public void finish() {
            code.u1(IRETURN + stepFor(type.returnType()));
            int stackLimit = 258;
            int locals = 1 + slotsBefore(type, type.parameterCount());
            methods.u2(flags, text(methodName), text(descriptorOf(type)), 1, text("Code"));
            methods.u4(12 + code.size()).u2(stackLimit, locals).u4(code.size()).add(code).u2(0, 0);
            methodCount++;
        }
    }

    /** With a nestmate, the class is hidden. */
    public LinkedClass define(Module module, Class<?> nestmate) {
        Bytes head = new Bytes().u2(access, type(null), type(superclass), interfaces.length);
        for (Class<?> each : interfaces) {
            head.u2(type(each));
        }
        Bytes file = new Bytes().u4(0xcafebabe).u2(0, VERSION, poolCount).add(pool).add(head);
        file.u2(fieldCount).add(fields).u2(methodCount).add(methods).u2(0);

        Definer definer = new Definer(file.toByteArray(), name, Origin.GENERATED, module, null);
        meanings.forEach(definer.type.pool::settle);
        for (int i = 0; i < routines.size(); i++) {
            ((LinkedMethod) definer.type.named("routine$" + i)).implement(routines.get(i));
        }
        if (nestmate != null) {
            definer.hide(nestmate);
        }
        definer.derive(superclass, interfaces);
        return definer.type;
    }
}
