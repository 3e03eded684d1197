package aotc.interpret;

import aotc.jdk.Build;
import java.lang.reflect.Modifier;
import java.util.List;

/** Chooses the method that a call runs (JVMS 5.4.6). Messages are HotSpot's. */
final class Selection {
    private static final int OPEN = Modifier.PUBLIC | Modifier.PROTECTED;

    private final LinkedMethod resolved;

    /** Whether a method of any package overrides it, below the classes that have been searched. */
    private boolean isOpen;

    private Selection(LinkedMethod resolved) {
        this.resolved = resolved;
        isOpen = resolved.is(OPEN);
    }

    static LinkedMethod virtual(LinkedClass receiver, LinkedMethod resolved) {
        LinkedClass owner = resolved.owner;
        if (owner.isInterface() && !owner.mirror.isAssignableFrom(receiver.mirror)) {
            throw lackOf(receiver.mirror, owner.mirror);
        } else if (resolved.isNeverOverridden()) {
            return resolved;
        }
        LinkedMethod selected = new Selection(resolved).overrideIn(receiver);
        if (selected == null) {
            // Before JDK 25, HotSpot takes conflicting defaults for a missing implementation.
            selected = Build.release() < 25 && defaultsOf(receiver, resolved).size() > 1 ? null : onlyDefault(receiver, resolved);
            if (selected == null && Build.release() >= 25 && inheritsDefaultMethods(receiver)) {
                throw new AbstractMethodError(
                        "Method " + receiver.file.name + "." + resolved.name + resolved.descriptor + " is abstract");
            }
        }
        if (selected != null && owner.isInterface() && !selected.is(Modifier.PUBLIC)) {
            throw new IllegalAccessError("'" + Descriptors.display(receiver + "." + resolved.name, resolved.descriptor) + "'");
        } else if (selected == null || selected.isUnimplemented()) {
            throw new AbstractMethodError(
                    "Receiver class " + receiver + " does not define or inherit an implementation of the resolved method '"
                            + (resolved.is(Modifier.ABSTRACT) ? "abstract " : "")
                            + Descriptors.display(resolved.name, resolved.descriptor) + "' of "
                            + Access.sortOf(owner.mirror) + " " + owner + "."
                            + (selected == null || selected == resolved ? "" : " Selected method is 'abstract " + selected + "'."));
        } else if (!selected.owner.isTrusted()) {
            Namespace.constrain(selected.owner.mirror, resolved);
        }
        return (LinkedMethod) selected.followAlias();
    }

    static Error lackOf(Class<?> type, Class<?> wanted) {
        return new IncompatibleClassChangeError(
                "Class " + type.getName() + " does not implement the requested interface " + wanted.getName());
    }

    /** The nearest method in the type's classes that can override the resolved one (JVMS 5.4.5). */
    private LinkedMethod overrideIn(LinkedClass type) {
        if (type == null || type == resolved.owner) {
            return type == null ? null : resolved;
        }
        LinkedMethod method = type.inheritable(resolved.name, resolved.descriptor);
        if (method != null && isOpen) {
            return method;
        }
        LinkedMethod inherited = overrideIn(type.superclass());
        if (method == null || !isOpen && !Access.isSamePackage(type.mirror, resolved.owner.mirror)) {
            return inherited;
        }
        isOpen |= method.is(OPEN);
        return method;
    }

    private static boolean inheritsDefaultMethods(LinkedClass type) {
        boolean found = false;
        for (Class<?> each : Types.supertypesOf(type.mirror)) {
            found |= each.isInterface() && LinkedClass.of(each).declaresDefaultMethod();
        }
        return found;
    }

    private static List<LinkedMethod> defaultsOf(LinkedClass type, LinkedMethod resolved) {
        return Resolution.withBodies(Resolution.maximallySpecific(type, resolved.name, resolved.descriptor));
    }

    /** Null if the type has none. Throws if it has several. */
    static LinkedMethod onlyDefault(LinkedClass type, LinkedMethod resolved) {
        List<LinkedMethod> defaults = defaultsOf(type, resolved);
        if (defaults.size() <= 1) {
            return defaults.isEmpty() ? null : defaults.get(0);
        }
        StringBuilder message = new StringBuilder("Conflicting default methods:");
        for (LinkedMethod each : defaults) {
            message.append(' ').append(each.owner.file.name).append('.').append(each.name);
        }
        throw new IncompatibleClassChangeError(message.toString());
    }

    /** JVMS 6.5, invokespecial: the search takes no account of overriding. */
    static LinkedMethod special(Class<?> caller, Class<?> named, LinkedMethod resolved) {
        if (resolved.isNeverOverridden()) {
            return resolved;
        }
        boolean isSuperCall = !named.isInterface() && !caller.isInterface() && named != caller && named.isAssignableFrom(caller);
        LinkedClass start = LinkedClass.of(isSuperCall ? caller.getSuperclass() : named);
        LinkedMethod selected = null;
        for (LinkedClass each = start; each != null && selected == null; each = each.superclass()) {
            if (each.declared(resolved.name, resolved.descriptor) instanceof LinkedMethod method
                    && !method.isStatic()
                    && (method.is(Modifier.PUBLIC) || !start.isInterface())) {
                selected = method;
            }
        }
        selected = selected != null ? selected : onlyDefault(start, resolved);
        if (selected == null || selected.isUnimplemented()) {
            throw new AbstractMethodError("'" + Descriptors.display(start + "." + resolved.name, resolved.descriptor) + "'");
        }
        return (LinkedMethod) selected.followAlias();
    }
}
