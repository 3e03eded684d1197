package aotc.interpret;

import aotc.jdk.Build;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Finds the member that a name and a descriptor mean in a class (JVMS 5.4.3.2 to 5.4.3.4). */
public final class Resolution {
    private Resolution() {}

    static LinkedMember resolve(LinkedClass named, ClassFile.Constant reference) {
        String name = reference.name();
        String descriptor = reference.descriptor();
        LinkedMember member = find(named, name, descriptor);
        if (reference.tag() == ClassFile.FIELD) {
            if (member == null) {
                throw new NoSuchFieldError(
                        Build.release() < 21
                                ? name
                                : "Class " + named + " does not have member field '" + Descriptors.display(descriptor) + " " + name + "'");
            }
            return member;
        }
        boolean isInterface = named.isInterface();
        if (isInterface != (reference.tag() == ClassFile.INTERFACE_METHOD)) {
            throw new IncompatibleClassChangeError(
                    member != null && member.isStatic()
                            ? "Method '" + Descriptors.display(named + "." + name, descriptor) + "' must be "
                                    + (isInterface ? "InterfaceMethodref" : "Methodref") + " constant"
                            : "Found " + (isInterface ? "interface " : "class ") + named + ", but "
                                    + (isInterface ? "class" : "interface") + " was expected");
        } else if (member == null) {
            throw new NoSuchMethodError("'" + Descriptors.display(named + "." + name, descriptor) + "'");
        }
        return member;
    }

    /** Null if there is none. Aliases are not followed. */
    public static LinkedMember find(LinkedClass type, String name, String descriptor) {
        LinkedMember member = declared(type, name, descriptor);
        if (member != null) {
            return member;
        } else if (type.alias != null) {
            return findThroughAlias(type, name, descriptor);
        } else if (!descriptor.startsWith("(")) {
            return inheritedField(type, name, descriptor);
        } else if (name.startsWith("<")) {
            return null;
        }
        for (LinkedClass each = type.superclass(); each != null && member == null; each = each.superclass()) {
            member = declared(each, name, descriptor);
        }
        // An interface takes only the public instance methods of Object.
        if (member != null && (!type.isInterface() || member.is(Modifier.PUBLIC) && !member.isStatic())) {
            return member;
        }
        List<LinkedMethod> candidates = maximallySpecific(type, name, descriptor);
        List<LinkedMethod> defaults = withBodies(candidates);
        return !defaults.isEmpty() ? defaults.get(0) : candidates.isEmpty() ? null : candidates.get(0);
    }

    private static LinkedMember declared(LinkedClass type, String name, String descriptor) {
        return type.named(name) instanceof LinkedMethod method && method.isSignaturePolymorphic() && descriptor.startsWith("(")
                ? method
                : type.declared(name, descriptor);
    }

    /** An aliased class also inherits from one that it extends, if that is aliased too. */
    private static LinkedMember findThroughAlias(LinkedClass type, String name, String descriptor) {
        LinkedMember member = find(LinkedClass.of(Dictionary.find(type.alias)), name, descriptor);
        LinkedClass superclass = member != null ? null : LinkedClass.of(Dictionary.find(type.file.superName));
        return member != null || superclass.alias == null ? member : find(superclass, name, descriptor);
    }

    private static LinkedMember inheritedField(LinkedClass type, String name, String descriptor) {
        for (; type != null; type = type.isInterface() ? null : type.superclass()) {
            LinkedMember field = type.declared(name, descriptor);
            for (Class<?> each : field != null ? List.<Class<?>>of() : Types.interfacesOf(type.mirror)) {
                field = field != null ? field : LinkedClass.of(each).declared(name, descriptor);
            }
            if (field != null) {
                return field;
            }
        }
        return null;
    }

    /** The methods of the type's interfaces that no other of them overrides. */
    static List<LinkedMethod> maximallySpecific(LinkedClass type, String name, String descriptor) {
        List<LinkedMethod> all = new ArrayList<>();
        for (Class<?> each : Types.supertypesOf(type.mirror)) {
            LinkedMethod method = each.isInterface() ? LinkedClass.of(each).inheritable(name, descriptor) : null;
            if (method != null) {
                all.add(method);
            }
        }
        List<LinkedMethod> specific = new ArrayList<>(all);
        for (LinkedMethod heir : all) {
            specific.removeIf(each -> each != heir && each.owner.mirror.isAssignableFrom(heir.owner.mirror));
        }
        return specific;
    }

    static List<LinkedMethod> withBodies(List<LinkedMethod> methods) {
        List<LinkedMethod> defaults = new ArrayList<>(methods);
        defaults.removeIf(LinkedMethod::isUnimplemented);
        return defaults;
    }
}
