package aotc.reflect;

import aotc.jdk.Build;
import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** What the plugin has kept of a class file, for reflection. */
class ClassData {
    // The kinds of member, as in the plugin's reflect.h.
    static final int FIELDS = 0;
    static final int METHODS = 1;
    static final int CONSTRUCTORS = 2;

    private static final ClassData NOTHING = new ClassData();

    /** Those that are listed, or null. Members of one name are listed together or not at all. */
    MemberData[] fields, methods, constructors, components;

    /** A bit for each kind of member whose list is whole. */
    int wholeKinds;

    /** A hash for each member, listed or not. Null when they are unknown. */
    int[] nameHashes;

    String signature;
    byte[][] attributes;

    /** What the attributes of the class and its members refer to: a String, or a long[1]. */
    Object[] constants;

    Class<?>[] memberClasses, nestMembers, permittedSubclasses;

    /** An instance on which no constructor has run. */
    Object prototype;

    boolean hasInitializer, isProxy, isKeptForStreams;

    // The JDK copies these before it hands them out, and the copies share what is parsed.
    volatile Field[] allFields, publicFields;
    volatile Method[] allMethods, publicMethods;

    static ClassData of(Class<?> type) {
        if (Build.isOpen()) {
            return Members.hasMembers(type) ? LateClassData.describe(type) : NOTHING;
        }
        ClassData data = Target_Class.of(type).data;
        return data != null ? data : NOTHING;
    }

    // An open image works these out when they are first asked for.

    MemberData[] fields() {
        return fields;
    }

    MemberData[] methods() {
        return methods;
    }

    MemberData[] constructors() {
        return constructors;
    }

    MemberData[] components() {
        return components;
    }

    Object constant(int index) {
        return constants[index];
    }

    Class<?>[] memberClasses() {
        return memberClasses;
    }

    Class<?>[] nestMembers() {
        return nestMembers;
    }

    Class<?>[] permittedSubclasses() {
        return permittedSubclasses;
    }

    boolean isWhole(int kind) {
        return (wholeKinds & 1 << kind) != 0;
    }

    /** Whether the class may have a member of this name that is not listed. */
    boolean mayLack(int kind, MemberData[] listed, String name) {
        if (isWhole(kind)) {
            return false;
        }
        for (int i = 0; listed != null && i < listed.length; i++) {
            if (listed[i].name.equals(name)) {
                return false;
            }
        }
        return mayHave(kind, name.hashCode());
    }

    boolean mayHaveConstructor(Class<?>[] parameters) {
        int hash = 0;
        for (int i = 0; parameters != null && i < parameters.length; i++) {
            hash = 31 * hash + (parameters[i] == null ? 0 : parameters[i].getName().hashCode());
        }
        return mayHave(CONSTRUCTORS, hash);
    }

    private boolean mayHave(int kind, int hash) {
        for (int i = 0; nameHashes != null && i < nameHashes.length; i++) {
            if (nameHashes[i] == 3 * hash + kind) {
                return true;
            }
        }
        return nameHashes == null;
    }
}
