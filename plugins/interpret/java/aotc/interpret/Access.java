package aotc.interpret;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;

/** Decides who may use, and who may extend, a class (JVMS 5.4.4). Messages are HotSpot's. */
final class Access {
    private Access() {}

    static boolean isSamePackage(Class<?> first, Class<?> second) {
        return first.getClassLoader() == second.getClassLoader()
                && first.getPackageName().equals(second.getPackageName());
    }

    private static boolean canSee(Class<?> user, Class<?> type) {
        return Modifier.isPublic(Classes.accessFlagsOf(type)) || isSamePackage(user, type);
    }

    private static void checkExport(Class<?> user, Class<?> type, String context) {
        Module module = type.getModule();
        Module own = user.getModule();
        boolean reads = ProgramModule.of(own) == null || type.isPrimitive() || own.canRead(module);
        if (reads && module.isExported(type.getPackageName(), own) || LinkedClass.of(type).origin == Origin.PLUGIN) {
            return;
        }
        String from = own.toString().replace("@", "@0x");
        String to = module.toString().replace("@", "@0x");
        throw new IllegalAccessError(
                context + "class " + user.getName() + " (in " + from + ") cannot access class " + type.getName()
                        + " (in " + to + ") because "
                        + (reads ? to + " does not export " + type.getPackageName() + " to " + from : from + " does not read " + to));
    }

    // Inheritance

    static void checkSupertypes(LinkedClass heir, Class<?> superclass, Class<?>[] interfaces) {
        Class<?> type = heir.mirror;
        for (Class<?> each : interfaces) {
            if (!each.isInterface()) {
                throw new IncompatibleClassChangeError(
                        "class " + heir + " can not implement " + each.getName()
                                + ", because it is not an interface (" + whereabouts(each) + ")");
            } else if (isSealedAgainst(each, heir)) {
                throw new IncompatibleClassChangeError(
                        "class " + heir + " cannot " + (type.isInterface() ? "extend" : "implement")
                                + " sealed interface " + each.getName());
            }
            checkSight(type, each, "superinterface", "superinterface check failed: ");
        }
        boolean isFinal = Modifier.isFinal(Classes.accessFlagsOf(superclass));
        if (superclass.isInterface()) {
            throw new IncompatibleClassChangeError(
                    "class " + heir + " has interface " + superclass.getName() + " as super class");
        } else if (isFinal || isSealedAgainst(superclass, heir)) {
            throw new IncompatibleClassChangeError(
                    "class " + heir + " cannot inherit from " + (isFinal ? "final" : "sealed") + " class "
                            + superclass.getName());
        }
        String role = Modifier.isAbstract(superclass.getModifiers()) ? "abstract superclass" : "superclass";
        checkSight(type, superclass, role, "superclass access check failed: ");
        for (LinkedMember member : heir.members) {
            if (member instanceof LinkedMethod method && !method.isNeverOverridden()) {
                checkOverride(method, LinkedClass.of(superclass));
            }
        }
    }

    private static void checkSight(Class<?> type, Class<?> supertype, String role, String context) {
        if (!canSee(type, supertype)) {
            throw new IllegalAccessError(
                    "class " + type.getName() + " cannot access its " + role + " " + supertype.getName() + " ("
                            + whereabouts(type, supertype) + ")");
        }
        checkExport(type, supertype, context);
    }

    private static boolean isSealedAgainst(Class<?> supertype, LinkedClass heir) {
        List<String> permitted = Arrays.asList(LinkedClass.of(supertype).file.permittedSubclasses());
        return !permitted.isEmpty()
                && (supertype.getModule() != heir.mirror.getModule()
                        || !permitted.contains(heir.file.name)
                        || !canSee(supertype, heir.mirror));
    }

    /** Compiled code calls final methods directly, so it relies on this. */
    private static void checkOverride(LinkedMethod method, LinkedClass superclass) {
        for (; superclass != null; superclass = superclass.superclass()) {
            LinkedMethod old = superclass.inheritable(method.name, method.descriptor);
            if (old != null
                    && old.is(Modifier.FINAL)
                    && (old.is(Modifier.PUBLIC | Modifier.PROTECTED) || isSamePackage(method.owner.mirror, superclass.mirror))) {
                throw new IncompatibleClassChangeError(
                        "class " + method.owner + " overrides final method " + superclass + "." + old.name + old.descriptor);
            }
        }
    }

    // Use

    static void checkClass(Class<?> user, Class<?> type) {
        while (type.isArray()) {
            type = type.getComponentType();
        }
        if (!canSee(user, type)) {
            throw new IllegalAccessError(
                    "failed to access class " + type.getName() + " from class " + user.getName() + " ("
                            + whereabouts(type, user) + ")");
        }
        checkExport(user, type, "");
    }

    private static boolean canUse(Class<?> user, Class<?> named, LinkedMember member) {
        Class<?> owner = member.owner.mirror;
        if (user == owner || member.is(Modifier.PUBLIC) || named.isArray() && member.name.equals("clone")) {
            return true;
        } else if (member.is(Modifier.PRIVATE)) {
            return user.isNestmateOf(owner);
        }
        return isSamePackage(user, owner)
                || member.is(Modifier.PROTECTED)
                        && owner.isAssignableFrom(user)
                        && (member.isStatic() || user.isAssignableFrom(named) || named.isAssignableFrom(user));
    }

    static void checkMember(Class<?> user, Class<?> named, LinkedMember member) {
        if (canUse(user, named, member)) {
            return;
        }
        String restriction = member.is(Modifier.PRIVATE) ? "private " : member.is(Modifier.PROTECTED) ? "protected " : "";
        String what =
                member instanceof LinkedField
                        ? restriction + "field " + member
                        : (member.is(Modifier.ABSTRACT) ? "abstract " : "") + restriction + "method '" + member + "'";
        throw new IllegalAccessError(
                "class " + user.getName() + " tried to access " + what + " (" + whereabouts(user, member.owner.mirror) + ")");
    }

    // Words

    static String sortOf(Class<?> type) {
        return type.isInterface() ? "interface" : Modifier.isAbstract(type.getModifiers()) ? "abstract class" : "class";
    }

    static String whereabouts(Class<?> type) {
        return type.getName() + " is in " + Target_Failures.placeOf(type);
    }

    private static String whereabouts(Class<?> first, Class<?> second) {
        return first.getModule() == second.getModule()
                ? first.getName() + " and " + second.getName() + " are in " + Target_Failures.placeOf(first)
                : whereabouts(first) + "; " + whereabouts(second);
    }
}
