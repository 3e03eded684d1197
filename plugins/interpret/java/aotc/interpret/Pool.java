package aotc.interpret;

import aotc.jdk.Build;
import aotc.jdk.Primitives;
import aotc.reflect.LateClassData;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.LateHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The run-time constant pool of a class (JVMS 5.4.3). An entry keeps its first outcome. */
public final class Pool {
    /** The outcome of an entry that could not be resolved. */
    private record Failure(LinkageError error) {}

    private final LinkedClass owner;

    /** By the index of an entry, or by the key of a call site. */
    private final Map<Object, Object> outcomes = new ConcurrentHashMap<>(0);

    Pool(LinkedClass owner) {
        this.owner = owner;
    }

    // Names

    /** The class or array that code of this class means by a name. */
    public Class<?> load(String name) {
        if (name.startsWith("[")) {
            return typeOf(name);
        }
        String alias = aliasOf(name);
        return loadNamed(alias != null ? alias : name);
    }

    Class<?> loadOrNull(String name) {
        try {
            return load(name);
        } catch (LinkageError failure) {
            return null;
        }
    }

    private String aliasOf(String name) {
        Listing listing = owner.origin == Origin.PLUGIN || owner.origin == Origin.CLASS_PATH ? Listing.of(name) : null;
        return listing == null ? null : listing.alias();
    }

    private Class<?> loadNamed(String name) {
        ClassLoader loader = owner.mirror.getClassLoader();
        try {
            if (name.equals(owner.file.name)) {
                return owner.mirror;
            } else if (!Namespace.isBuiltIn(loader)) {
                return Class.forName(name.replace('/', '.'), false, loader);
            }
            Class<?> type = owner.origin == Origin.PLUGIN ? Dictionary.find(name) : Dictionary.findToLink(name, loader);
            if (type == null) {
                throw new ClassNotFoundException(name.replace('/', '.'));
            }
            return type;
        } catch (ClassNotFoundException cause) {
            throw (Error) new NoClassDefFoundError(name).initCause(cause);
        }
    }

    /** Of a field descriptor, or "V". */
    public Class<?> typeOf(String descriptor) {
        return switch (descriptor.charAt(0)) {
            case '[' -> Classes.arrayOf(typeOf(descriptor.substring(1)));
            case 'L' -> load(Descriptors.nameIn(descriptor));
            default -> Primitives.typeOf(descriptor.charAt(0));
        };
    }

    MethodType methodTypeOf(String descriptor) {
        List<Class<?>> types = new ArrayList<>();
        for (String part : Descriptors.partsOf(descriptor)) {
            types.add(typeOf(part));
        }
        return MethodType.methodType(types.remove(types.size() - 1), types);
    }

    // Entries

    /** For a generated class, whose writer knows what an entry means. */
    void settle(int index, Object meaning) {
        outcomes.put(index, meaning);
    }

    private Object outcome(Object key, Supplier<Object> resolution) {
        Object outcome = outcomes.get(key);
        if (outcome == null) {
            try {
                outcome = resolution.get();
            } catch (LinkageError error) {
                outcome = new Failure(error);
            }
            Object earlier = outcomes.putIfAbsent(key, outcome);
            outcome = earlier != null ? earlier : outcome;
        }
        if (outcome instanceof Failure failure) {
            throw failure.error;
        }
        return outcome;
    }

    Class<?> classAt(int index) {
        return (Class<?>) valueAt(index);
    }

    Class<?> accessible(String name) {
        Class<?> type = load(name);
        if (!owner.isTrusted()) {
            Access.checkClass(owner.mirror, type);
        }
        return type;
    }

    /** What an entry says of a member, with the class that it names. Aliases are followed. */
    record Use(Class<?> named, LinkedMember member) {}

    Use useAt(int index) {
        return (Use) outcome(index, () -> resolveMember(owner.file.constant(index)));
    }

    private Use resolveMember(ClassFile.Constant reference) {
        Class<?> named = accessible(reference.text());
        boolean isAliased = aliasOf(reference.text()) != null;
        LinkedClass start = LinkedClass.of(isAliased ? loadNamed(reference.text()) : named);
        LinkedMember member = Resolution.resolve(start, reference);
        if (!owner.isTrusted() && !isAliased) {
            Access.checkMember(owner.mirror, named, member);
            Namespace.constrain(owner.mirror, member);
        }
        return new Use(named, member.followAlias());
    }

    /** Of a loadable constant, with a number boxed. */
    Object valueAt(int index) {
        return LateHandles.valueOf(outcome(index, () -> resolveValue(owner.file.constant(index))));
    }

    private Object resolveValue(ClassFile.Constant constant) {
        return switch (constant.tag()) {
            case ClassFile.INTEGER -> Primitives.box(constant.bits(), 'I');
            case ClassFile.FLOAT -> Primitives.box(constant.bits(), 'F');
            case ClassFile.LONG -> Primitives.box(constant.bits(), 'J');
            case ClassFile.DOUBLE -> Primitives.box(constant.bits(), 'D');
            case ClassFile.STRING -> constant.text().intern();
            case ClassFile.CLASS -> accessible(constant.text());
            case ClassFile.METHOD_TYPE -> methodTypeOf(constant.text());
            case ClassFile.METHOD_HANDLE -> handleOf(constant);
            default -> computed(constant);
        };
    }

    private Object describedBy(String descriptor) {
        return descriptor.startsWith("(") ? methodTypeOf(descriptor) : typeOf(descriptor);
    }

    /** The code of an aliased class runs as that of the class which it stands for. */
    private static Class<?> actorFor(LinkedClass type) {
        return type.alias == null ? type.mirror : Dictionary.find(type.alias);
    }

    private Object handleOf(ClassFile.Constant constant) {
        Use use = useAt(constant.index());
        boolean isPolymorphic = use.member instanceof LinkedMethod method && method.isSignaturePolymorphic();
        return LateHandles.handle(
                actorFor(owner), constant.handleKind(), use.named, constant.name(), describedBy(constant.descriptor()),
                isPolymorphic ? null : LateClassData.linkageOf(actorFor(use.member.owner), use.member));
    }

    private Object computed(ClassFile.Constant constant) {
        if (Build.release() >= 25 && constant.tag() == ClassFile.DYNAMIC) {
            // Its initialiser is part of a cycle that fails from any other start. On HotSpot, the
            // classes that are generated for a bootstrap call have run it.
            Classes.initialize(ConstantDescs.class);
        }
        Object bootstrap = valueAt(owner.file.bootstrap(constant.index(), 0));
        Object type = describedBy(constant.descriptor());
        List<Object> arguments = new ArrayList<>();
        for (int index; (index = owner.file.bootstrap(constant.index(), 1 + arguments.size())) != 0; ) {
            arguments.add(valueAt(index));
        }
        return LateHandles.computed(actorFor(owner), constant.name().intern(), type, bootstrap, arguments.toArray());
    }

    /** Each instruction is linked by itself, even where several share one entry (JVMS 6.5). */
    Object callSiteAt(int index, LinkedMethod user, int offset) {
        return LateHandles.valueOf(outcome(List.of(user, offset), () -> computed(owner.file.constant(index))));
    }
}
