package java.lang.invoke;

import static java.lang.invoke.MethodHandleNatives.Constants.*;

import aotc.jdk.Stable;
import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.Renamed;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.reflect.Modifier;
import sun.invoke.util.VerifyAccess;

/** Resolves a name as HotSpot does, so that the JDK's own checks and messages can follow. */
@TargetClass(MemberName.class)
final class Target_MemberName {
    @Alias Class<?> clazz;
    @Alias int flags;

    @Inject @Stable Linkage linkage;

    static Target_MemberName of(MemberName member) {
        return (Target_MemberName) (Object) member;
    }

    /** A name means one class, whatever loader asks. */
    @Substitute
    @Renamed("ensureTypeVisible")
    void checkForTypeAlias(Class<?> from) {}

    @Substitute
    private void expandFromVM() {}

    /** Makes the name that of the member, if a caller, or null for any, may link to it. */
    static void resolve(MemberName member, Linkage found, Class<?> caller) {
        int kind = member.getReferenceKind();
        if (found == null) {
            String name = member.getName();
            throw member.isField() ? new NoSuchFieldError(name) : new NoSuchMethodError(name);
        } else if (member.isInvocable()) {
            if (caller != null && !mayCall(caller, member.getDeclaringClass(), found)) {
                throw new IllegalAccessError(caller + " tried to access " + member);
            } else if (Modifier.isStatic(found.modifiers) != (kind == REF_invokeStatic)) {
                throw new IncompatibleClassChangeError(member.toString());
            } else if (kind == REF_invokeSpecial && Modifier.isAbstract(found.modifiers)) {
                throw new AbstractMethodError(member.toString());
            }
        }
        link(member, found, kind, member.isConstructor());
    }

    /** JVMS 5.4.4. */
    private static boolean mayCall(Class<?> caller, Class<?> named, Linkage method) {
        int modifiers = method.modifiers;
        if (Modifier.isPublic(modifiers) || named.isArray()) {
            return true;
        } else if (Modifier.isPrivate(modifiers)) {
            return caller.isNestmateOf(method.owner);
        } else if (VerifyAccess.isSamePackage(caller, method.owner)) {
            return true;
        }
        return Modifier.isProtected(modifiers)
                && method.owner.isAssignableFrom(caller)
                && (Modifier.isStatic(modifiers)
                        || named.isAssignableFrom(caller)
                        || caller.isAssignableFrom(named));
    }

    static void link(MemberName member, Linkage found, int kind, boolean isConstructor) {
        Target_MemberName name = of(member);
        name.clazz = found.owner;
        name.linkage = found;
        name.flags =
                found.modifiers
                        | (kind <= REF_putStatic
                                ? fieldFlags(found, kind >= REF_putField)
                                : methodFlags(found, kind, isConstructor));
    }

    private static int fieldFlags(Linkage field, boolean isWrite) {
        boolean isStatic = Modifier.isStatic(field.modifiers);
        boolean isTrusted =
                Modifier.isFinal(field.modifiers)
                        && (isStatic || field.owner.isHidden() || field.owner.isRecord());
        int kind = (isWrite ? REF_putField : REF_getField) + (isStatic ? 1 : 0);
        return MN_IS_FIELD | (isTrusted ? MN_TRUSTED_FINAL : 0) | kind << MN_REFERENCE_KIND_SHIFT;
    }

    /** A method that nothing can override counts as special. */
    private static int methodFlags(Linkage method, int asked, boolean isConstructor) {
        int kind = method.owner.isInterface() ? REF_invokeInterface : REF_invokeVirtual;
        if (Modifier.isStatic(method.modifiers)) {
            kind = REF_invokeStatic;
        } else if (isConstructor
                || asked == REF_invokeSpecial
                || Modifier.isPrivate(method.modifiers)
                || Modifier.isFinal(method.modifiers | method.owner.getModifiers())) {
            kind = REF_invokeSpecial;
        }
        return (isConstructor ? MN_IS_CONSTRUCTOR : MN_IS_METHOD) | kind << MN_REFERENCE_KIND_SHIFT;
    }
}
