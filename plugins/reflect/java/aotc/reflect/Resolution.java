package aotc.reflect;

import java.lang.reflect.Modifier;
import java.util.function.Predicate;

/** One search among the listed members, as by JVMS 5.4.3.2 to 5.4.3.4. */
final class Resolution {
    private final String name;
    private final Predicate<MemberData> hasType;

    /** The first class on the way that may have such a method without listing it, or null. */
    private Class<?> gap;

    Resolution(String name, Predicate<MemberData> hasType) {
        this.name = name;
        this.hasType = hasType;
    }

    ListedMember field(Class<?> owner) {
        Members.requireField(owner, name);
        ListedMember found = among(owner, ClassData.of(owner).fields());
        for (Class<?> supertype : owner.getInterfaces()) {
            found = found != null ? found : field(supertype);
        }
        Class<?> superclass = owner.getSuperclass();
        return found != null || superclass == null ? found : field(superclass);
    }

    /**
     * With {@code isForDispatch}, a method stands for those that override it and are not listed, as
     * a virtual call would get to them all the same.
     */
    ListedMember method(Class<?> type, boolean isForDispatch) {
        if (name.equals("<init>")) {
            if (!type.isInterface()) {
                Members.requireWhole(type, ClassData.CONSTRUCTORS, "the list of constructors");
            }
            return among(type, ClassData.of(type).constructors());
        }
        ListedMember found = inheritedBy(type);
        if (gap == null) {
            return found;
        } else if (found == null || !isForDispatch || !isInherited(found)) {
            throw LeftOutError.ofMethod("the method", gap, name);
        }
        return new ListedMember(found.owner, found.data, gap);
    }

    private ListedMember inheritedBy(Class<?> type) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            ListedMember found = declaredBy(owner);
            if (found != null) {
                return found;
            }
        }
        ListedMember found = type.isInterface() ? declaredBy(Object.class) : null;
        return found != null && Modifier.isPublic(found.data.modifiers)
                ? found
                : inInterfaces(type, null);
    }

    /** The most specific of {@code best} and the methods of a type's interfaces. */
    private ListedMember inInterfaces(Class<?> type, ListedMember best) {
        for (Class<?> supertype : type.getInterfaces()) {
            ListedMember found = declaredBy(supertype);
            if (found == null || !isInherited(found)) {
                best = inInterfaces(supertype, best);
            } else if (best == null || best.owner.isAssignableFrom(supertype)) {
                best = found;
            }
        }
        Class<?> superclass = type.getSuperclass();
        return superclass == null ? best : inInterfaces(superclass, best);
    }

    private static boolean isInherited(ListedMember method) {
        return (method.data.modifiers & (Modifier.STATIC | Modifier.PRIVATE)) == 0;
    }

    private ListedMember declaredBy(Class<?> owner) {
        if (gap == null && Members.mayLackMethod(owner, name)) {
            gap = owner;
        }
        return among(owner, ClassData.of(owner).methods());
    }

    private ListedMember among(Class<?> owner, MemberData[] listed) {
        for (int i = 0; listed != null && i < listed.length; i++) {
            MemberData each = listed[i];
            if (each.missingClass == null && each.name.equals(name) && hasType.test(each)) {
                return new ListedMember(owner, each, null);
            }
        }
        return null;
    }
}
