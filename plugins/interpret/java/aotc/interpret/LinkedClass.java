package aotc.interpret;

import aotc.jdk.Memory;
import aotc.jdk.Primitives;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * A class as the linker sees it: its file, with what the build has changed and compiled. A late class
 * has one from the start, and a compiled class gets one when interpreted code or reflection needs it.
 */
public final class LinkedClass {
    public final Class<?> mirror;
    public final ClassFile file;
    public final Pool pool = new Pool(this);
    final Origin origin;

    /** The name of the class that this one stands for, or null. */
    final String alias;

    /** By the numbers of the member table. */
    public final LinkedMember[] members;

    final Instances instances;
    final Initialization initialization = new Initialization(this);
    public final Nesting nesting = new Nesting(this);

    /** What reflection has made of it. */
    public volatile Object description;

    private final Map<String, LinkedMember> byName = new HashMap<>();

    /** The indexes of the objects that its translated code uses. */
    private Map<Object, Integer> kept;

    /** The mirror need not be filled in yet. */
    LinkedClass(Class<?> mirror, ClassFile file, Origin origin, Listing listing) {
        this.mirror = mirror;
        this.file = file;
        this.origin = origin;
        alias = listing == null ? null : listing.alias();
        List<LinkedMember> all = new ArrayList<>();
        while (all.size() < file.fieldCount + file.methodCount) {
            all.add(LinkedMember.of(this, all.size(), file.declaration(all.size())));
        }
        if (listing != null) {
            listing.apply(this, all);
        }
        members = all.toArray(new LinkedMember[all.size()]);
        for (LinkedMember member : members) {
            if (!(member instanceof LinkedMethod method && method.isVariant())) {
                member.namesake = byName.put(member.name, member);
            }
        }
        instances = new Instances(this, listing == null ? 0 : listing.instanceSize());
        placeStatics();
    }

    public static LinkedClass of(Class<?> type) {
        LinkedClass known = Target_Class.of(type).linked;
        return known != null ? known : Dictionary.link(type);
    }

    static LinkedClass ofId(int type) {
        return of(Classes.ofTypeId(type));
    }

    /** JVMS 5.4.2, for the static fields that compiled code does not use. */
    private void placeStatics() {
        List<LinkedField> fields = new ArrayList<>();
        for (LinkedMember member : members) {
            if (member instanceof LinkedField field && field.isStatic() && field.offset == 0) {
                fields.add(field);
            }
        }
        Object[] references = new Object[fields.size()];
        long[] bits = new long[fields.size()];
        for (int i = 0; i < fields.size(); i++) {
            LinkedField field = fields.get(i);
            field.base = field.kind == 'L' ? references : bits;
            field.offset = Memory.arrayBase() + (long) i * Primitives.sizeOf(field.kind == 'L' ? 'L' : 'J');
            field.takeConstantValue();
        }
    }

    int id() {
        return Classes.typeIdOf(mirror);
    }

    boolean isInterface() {
        return mirror.isInterface();
    }

    public boolean isGenerated() {
        return origin == Origin.GENERATED;
    }

    /** Its code is exempt from checks of access, and of the classes of its references. */
    boolean isTrusted() {
        return alias != null || origin != Origin.CLASS_PATH && origin != Origin.DEFINED;
    }

    /** An interface has Object, as its file says. Null only for that. */
    LinkedClass superclass() {
        Class<?> superclass = isInterface() ? Object.class : mirror.getSuperclass();
        return superclass == null ? null : of(superclass);
    }

    /** The first of the members that have this name, which leads to the others. */
    LinkedMember named(String name) {
        return byName.get(name);
    }

    /** A null descriptor matches any field. Aliases are not followed. */
    public LinkedMember declared(String name, String descriptor) {
        LinkedMember member = named(name);
        while (member != null
                && !(descriptor == null ? member instanceof LinkedField : member.descriptor.equals(descriptor))) {
            member = member.namesake;
        }
        return member;
    }

    /** Null unless it declares such a method, and subclasses may inherit that. */
    LinkedMethod inheritable(String name, String descriptor) {
        return declared(name, descriptor) instanceof LinkedMethod method && method.isInherited() ? method : null;
    }

    boolean declaresDefaultMethod() {
        for (LinkedMember member : members) {
            if (member instanceof LinkedMethod && !member.is(Modifier.ABSTRACT | Modifier.STATIC)) {
                return true;
            }
        }
        return false;
    }

    /** Lets the class's code use the object, by the index that this returns. */
    synchronized int keep(Object object) {
        if (kept == null) {
            kept = new IdentityHashMap<>(4);
        }
        Integer known = kept.get(object);
        if (known != null) {
            return known;
        }
        int index = kept.size();
        Target_Class inside = Target_Class.of(mirror);
        Object[] objects = inside.objectsOfCode == null ? new Object[4] : inside.objectsOfCode;
        objects = index < objects.length ? objects : Arrays.copyOf(objects, 2 * index);
        objects[index] = object;
        inside.objectsOfCode = objects;
        kept.put(object, index);
        return index;
    }

    /** An instance on which no constructor has run. */
    public Object allocate() {
        initialization.run();
        return instances.allocate();
    }

    public void initialize() {
        initialization.run();
    }

    @Override
    public String toString() {
        return mirror.getName();
    }
}
