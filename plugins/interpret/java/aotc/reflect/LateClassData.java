package aotc.reflect;

import aotc.interpret.ClassFile;
import aotc.interpret.Descriptors;
import aotc.interpret.LinkedClass;
import aotc.interpret.LinkedField;
import aotc.interpret.LinkedMember;
import aotc.interpret.LinkedMethod;
import aotc.interpret.Resolution;
import aotc.jdk.CStrings;
import java.lang.invoke.Linkage;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jdk.internal.misc.Unsafe;

/** In an open image, reflection reads each part of a class from its file, when that is first needed. */
public final class LateClassData extends ClassData {
    private static final int COMPONENTS = 3;
    private static final int ACC_ENUM = 0x4000;
    private static final int MEMBER_FLAGS = 0x7fff;

    /** In the order of {@link Attributes}. */
    private static final String[] ATTRIBUTE_NAMES = {
        "RuntimeVisibleAnnotations", "RuntimeVisibleTypeAnnotations", "RuntimeVisibleParameterAnnotations",
        "AnnotationDefault", "MethodParameters"
    };

    private final LinkedClass linked;
    private final MemberData[][] lists = new MemberData[COMPONENTS + 1][];

    private LateClassData(LinkedClass linked) {
        this.linked = linked;
        wholeKinds = -1;
        isKeptForStreams = true;
        isProxy = linked.mirror.getSuperclass() == Proxy.class && (linked.isGenerated() || !linked.file.exists());
        hasInitializer = linked.declared("<clinit>", "()V") instanceof LinkedMethod method && method.declaration.attributes() != 0;
        signature = signatureIn(linked.file.attributes);
        attributes = attributesIn(linked.file.attributes);
    }

    static ClassData describe(Class<?> type) {
        LinkedClass linked = LinkedClass.of(type);
        if (linked.description == null) {
            linked.description = new LateClassData(linked);
        }
        return (ClassData) linked.description;
    }

    /** Gives a late class what the plugin gives to the others. */
    public static void prepare(Class<?> type) {
        Target_Class.of(type).hasPlainConstructor = true;
        if ((type.getModifiers() & ACC_ENUM) != 0 && type.getSuperclass() == Enum.class) {
            Target_Class.of(type).enumValues = new Values(type);
        }
    }

    private static final class Values extends EnumValues {
        private final Class<?> type;

        Values(Class<?> type) {
            this.type = type;
        }

        @Override
        public Object invoke() {
            LinkedClass owner = LinkedClass.of(type);
            owner.initialize();
            return owner.declared("values", "()[" + type.descriptorString()) instanceof LinkedMethod values && values.isStatic()
                    ? values.invoke()
                    : null;
        }
    }

    private String signatureIn(long attributes) {
        return linked.file.textAt(ClassFile.attribute(attributes, "Signature"), 0);
    }

    private static byte[][] attributesIn(long attributes) {
        byte[][] found = null;
        for (int i = 0; i < ATTRIBUTE_NAMES.length; i++) {
            byte[] contents = ClassFile.attribute(attributes, ATTRIBUTE_NAMES[i]);
            if (contents != null) {
                found = found != null ? found : new byte[ATTRIBUTE_NAMES.length][];
                found[i] = contents;
            }
        }
        return found;
    }

    @Override
    Object constant(int index) {
        ClassFile.Constant constant = linked.file.constant(index);
        return switch (constant.tag()) {
            case ClassFile.UTF8 -> constant.text().intern();
            case ClassFile.INTEGER, ClassFile.LONG, ClassFile.DOUBLE -> new long[] {constant.bits()};
            case ClassFile.FLOAT -> new long[] {Double.doubleToRawLongBits(Float.intBitsToFloat((int) constant.bits()))};
            default -> null;
        };
    }

    @Override
    Class<?>[] memberClasses() {
        return linked.nesting.memberClasses();
    }

    @Override
    Class<?>[] nestMembers() {
        return linked.nesting.nestMembers();
    }

    @Override
    Class<?>[] permittedSubclasses() {
        return linked.nesting.permittedSubclasses();
    }

    // Members

    @Override
    MemberData[] fields() {
        return list(FIELDS);
    }

    @Override
    MemberData[] methods() {
        return list(METHODS);
    }

    @Override
    MemberData[] constructors() {
        return list(CONSTRUCTORS);
    }

    @Override
    MemberData[] components() {
        return list(COMPONENTS);
    }

    private MemberData[] list(int kind) {
        if (lists[kind] != null) {
            return lists[kind];
        }
        List<MemberData> found = new ArrayList<>();
        for (LinkedMember member : linked.members) {
            int own = member instanceof LinkedField ? FIELDS : member.name.equals("<init>") ? CONSTRUCTORS : METHODS;
            if (own == kind && member.isReflected()) {
                found.add(dataOf(member));
            }
        }
        for (ClassFile.Declaration component : kind == COMPONENTS ? linked.file.components() : new ClassFile.Declaration[0]) {
            found.add(describe(component));
        }
        MemberData[] list = found.toArray(new MemberData[0]);
        Unsafe.getUnsafe().storeFence();
        return lists[kind] = list;
    }

    private MemberData describe(ClassFile.Declaration declaration) {
        MemberData data = new MemberData();
        data.name = CStrings.readName(declaration.name()).intern();
        data.modifiers = declaration.access() & MEMBER_FLAGS;
        data.signature = signatureIn(declaration.attributes());
        data.attributes = attributesIn(declaration.attributes());
        List<String> parts = Descriptors.partsOf(declaration.descriptor());
        data.type = typeOf(parts.remove(parts.size() - 1), data);
        if (declaration.descriptor().startsWith("(")) {
            data.parameterTypes = new Class<?>[parts.size()];
            Arrays.setAll(data.parameterTypes, index -> typeOf(parts.get(index), data));
            byte[] thrown = ClassFile.attribute(declaration.attributes(), "Exceptions");
            data.exceptionTypes = new Class<?>[thrown == null ? 0 : Math.max(thrown.length / 2 - 1, 0)];
            Arrays.setAll(data.exceptionTypes, index -> typeOf("L" + linked.file.textAt(thrown, 2 + 2 * index) + ";", data));
        }
        return data;
    }

    private Class<?> typeOf(String descriptor, MemberData member) {
        try {
            return linked.pool.typeOf(descriptor);
        } catch (NoClassDefFoundError missing) {
            member.missingClass = missing.getMessage();
            return Object.class;
        }
    }

    private static MemberData dataOf(LinkedMember member) {
        if (member.description == null) {
            MemberData data = ((LateClassData) describe(member.owner.mirror)).describe(member.declaration);
            LateInvoker.equip(data, member);
            synchronized (member) {
                member.description = member.description != null ? member.description : data;
            }
        }
        return (MemberData) member.description;
    }

    /** As the JVM resolves it, or null. */
    static ListedMember find(Class<?> type, String name, String descriptor) {
        LinkedMember member = type.isPrimitive() ? null : Resolution.find(LinkedClass.of(type), name, descriptor);
        return member == null || !member.isReflected() ? null : new ListedMember(member.owner.mirror, dataOf(member), null);
    }

    /** For a handle in a pool. A member of an aliased class has the class that it stands for as its owner. */
    public static Linkage linkageOf(Class<?> owner, LinkedMember member) {
        return new ListedLinkage(new ListedMember(owner, dataOf(member), null));
    }

    /** For a generated method, whose descriptor may not say all about its types. */
    public static Linkage linkageOf(LinkedMethod method, MethodType type) {
        MemberData data = new MemberData();
        data.name = method.name;
        data.modifiers = Modifier.STATIC | Modifier.PRIVATE;
        data.type = type.returnType();
        data.parameterTypes = type.parameterArray();
        LateInvoker.equip(data, method);
        return new ListedLinkage(new ListedMember(method.owner.mirror, data, null));
    }

    /** Null unless the linker has made the linkage. */
    public static LinkedMember memberOf(Linkage linkage) {
        return linkage instanceof ListedLinkage listed && listed.member.invoker instanceof LateInvoker invoker
                ? invoker.member
                : null;
    }
}
