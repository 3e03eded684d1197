package aotc.interpret;

import aotc.jdk.Primitives;
import java.util.ArrayList;
import java.util.List;

/** The layout of a class's instances, and the type that they have. As a routine, it makes one. */
public final class Instances extends Routine {
    private final LinkedClass owner;

    /** The end of the last field. */
    private int size;

    private volatile int type;
    private boolean hasFinalizer;

    /** The size is 0 for a late class, until that is laid out. */
    Instances(LinkedClass owner, int size) {
        this.owner = owner;
        this.size = size;
    }

    /** Narrow fields fill the gap that the superclass leaves, as they do in a compiled class. */
    void layOut() {
        List<LinkedField> waiting = fieldsOf(owner);
        size = owner.superclass().instances.size;
        while (!waiting.isEmpty()) {
            LinkedField widest = null;
            int step = 0;
            for (LinkedField field : waiting) {
                int width = Primitives.sizeOf(field.kind);
                if (size % width == 0 && width > step) {
                    widest = field;
                    step = width;
                }
            }
            if (widest != null) {
                widest.offset = size;
                waiting.remove(widest);
            }
            size += Math.max(step, 1);
        }
    }

    private static List<LinkedField> fieldsOf(LinkedClass type) {
        List<LinkedField> fields = new ArrayList<>();
        for (LinkedMember member : type.members) {
            if (member instanceof LinkedField field && !field.isStatic() && field.alias == null) {
                fields.add(field);
            }
        }
        return fields;
    }

    int size() {
        return size;
    }

    /** By the numbers of members, with 0 for all but instance fields. */
    int[] offsets() {
        int[] offsets = new int[owner.members.length];
        for (LinkedField field : fieldsOf(owner)) {
            offsets[field.number] = (int) field.offset;
        }
        return offsets;
    }

    List<Integer> referenceOffsets() {
        List<Integer> offsets = new ArrayList<>();
        for (LinkedClass each = owner; each != null; each = each.superclass()) {
            for (LinkedField field : fieldsOf(each)) {
                if (field.kind == 'L') {
                    offsets.add((int) field.offset());
                }
            }
        }
        return offsets;
    }

    /** Compiled code knows nothing of the instances of a class that analysis found none of. */
    int type() {
        if (type == 0) {
            hasFinalizer = findFinalizer();
            List<Integer> offsets = Interpreter.hasInstances(owner.id()) ? null : referenceOffsets();
            synchronized (this) {
                if (type == 0) {
                    type = offsets == null ? owner.id() : Types.addTwin(owner.mirror, size, offsets);
                }
            }
        }
        return type;
    }

    /** Whether making one takes more than the interpreter's own allocation. */
    boolean needsRegistering() {
        return type() != 0 && hasFinalizer;
    }

    private boolean findFinalizer() {
        LinkedMethod method = null;
        for (LinkedClass each = owner; method == null; each = each.superclass()) {
            method = each.inheritable("finalize", "()V");
        }
        // After the two limits and the length of the code, a lone return.
        byte[] code = ClassFile.attribute(method.declaration.attributes(), "Code");
        return code != null && code[8] != ClassWriter.RETURN;
    }

    Object allocate() {
        Object object = Interpreter.allocate(type());
        if (hasFinalizer) {
            registerFinalizer(object);
        }
        return object;
    }

    @Override
    protected void run(long arguments, long result) {
        setReference(result, allocate());
    }

    /** Where the build has seen a finalizer, compiled constructors register too, and keep count. */
    private boolean buildKnowsFinalizer() {
        LinkedClass noter = owner;
        while (noter.named("aotc$noteMade") == null) {
            noter = noter.superclass();
        }
        return noter.mirror != Object.class;
    }

    /** For a copy of an instance of a late class. */
    public static void noteCloned(Object copy) {
        Instances instances = copy.getClass().isArray() ? null : LinkedClass.of(copy.getClass()).instances;
        if (instances != null && instances.hasFinalizer && !instances.buildKnowsFinalizer()) {
            Target_Finalizer.register(copy);
        }
    }

    private void registerFinalizer(Object object) {
        if (!buildKnowsFinalizer()) {
            Target_Finalizer.register(object);
        } else {
            Classes.registerFinalizer(object);
        }
    }
}
