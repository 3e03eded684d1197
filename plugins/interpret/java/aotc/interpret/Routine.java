package aotc.interpret;

import aotc.jdk.Memory;
import aotc.jdk.Primitives;
import java.lang.invoke.Code;
import java.lang.invoke.MethodType;
import jdk.internal.misc.Unsafe;

/** Java that stands for an instruction, or for the body of a method. It reads and writes slots. */
public abstract class Routine {
    /** A long or a double takes two. */
    protected static final int SLOT_SIZE = 8;

    /** The two are addresses. A result that is no reference fills its slot. */
    protected abstract void run(long arguments, long result) throws Throwable;

    protected static Object referenceAt(long slot) {
        return Unsafe.getUnsafe().getReference(null, slot);
    }

    protected static void setReference(long slot, Object object) {
        Unsafe.getUnsafe().putReference(null, slot, object);
    }

    protected static long after(long slot, char kind) {
        return slot + (Descriptors.isWide(kind) ? 2 * SLOT_SIZE : SLOT_SIZE);
    }

    /** As checkcast does it. */
    public static Object checked(Object object, Class<?> type) {
        if (object != null && !type.isInstance(object)) {
            Target_Failures.throwBadCast(object, type);
        }
        return object;
    }

    /** One that passes its arguments in an array, boxed, as a method handle's code takes them. */
    static Routine of(MethodType type, Code code) {
        String shape = Descriptors.shapeOf(ClassWriter.descriptorOf(type), false);
        Class<?> resultType = type.returnType();
        return new Routine() {
            @Override
            protected void run(long arguments, long result) throws Throwable {
                Object[] boxes = new Object[shape.length() - 1];
                for (int i = 0; i < boxes.length; i++) {
                    char kind = shape.charAt(i + 1);
                    boxes[i] = kind == 'L' ? referenceAt(arguments) : Primitives.box(Memory.getLong(null, arguments), kind);
                    arguments = after(arguments, kind);
                }
                Object value = code.run(boxes);
                char kind = shape.charAt(0);
                if (kind == 'L') {
                    setReference(result, checked(value, resultType));
                } else if (kind != 'V') {
                    Memory.putLong(null, result, Primitives.bitsOf(value, kind));
                }
            }
        };
    }

    /** One that only runs the action. */
    static Routine of(Runnable action) {
        return new Routine() {
            @Override
            protected void run(long arguments, long result) {
                action.run();
            }
        };
    }
}
