package java.lang.reflect;

import aotc.jdk.Heap;
import aotc.jdk.Memory;
import aotc.jdk.Primitives;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.util.Objects;

@TargetClass(Array.class)
final class Target_Array {
    private static final int DIMENSION_LIMIT = 255;

    @Native
    static Object newArray(Class<?> component, int length) {
        return Heap.newArray(Classes.arrayOf(component), length);
    }

    @Native
    static Object multiNewArray(Class<?> element, int[] lengths) {
        Class<?> type = Objects.requireNonNull(element);
        if (lengths.length == 0 || lengths.length > DIMENSION_LIMIT) {
            throw new IllegalArgumentException("Wrong number of dimensions");
        }
        for (int length : lengths) {
            if (length < 0) {
                throw new NegativeArraySizeException(Integer.toString(length));
            }
            type = Classes.arrayOf(type);
        }
        return newNest(type, lengths, 0);
    }

    static Object newNest(Class<?> type, int[] lengths, int level) {
        Object array = Heap.newArray(type, lengths[level]);
        for (int index = 0; level + 1 < lengths.length && index < lengths[level]; index++) {
            ((Object[]) array)[index] = newNest(type.getComponentType(), lengths, level + 1);
        }
        return array;
    }

    @Native
    static int getLength(Object array) {
        kindOfElements(array);
        return Heap.length(array);
    }

    @Native
    static Object get(Object array, int index) {
        char kind = kindOfElements(array);
        long offset = offsetOf(array, index, kind);
        if (kind == 'L') {
            return ((Object[]) array)[index];
        }
        long bits =
                switch (Primitives.sizeOf(kind)) {
                    case 1 -> Memory.getByte(array, offset);
                    case 2 -> Memory.getShort(array, offset);
                    case 4 -> Memory.getInt(array, offset);
                    default -> Memory.getLong(array, offset);
                };
        return Primitives.box(bits, kind);
    }

    @Native
    static void set(Object array, int index, Object value) {
        if (!(array instanceof Object[] objects)) {
            kindOfElements(array);
            if (value == null) {
                throw new IllegalArgumentException();
            }
            setPrimitive(array, index, value);
            return;
        }
        offsetOf(array, index, 'L');
        if (value != null && !array.getClass().getComponentType().isInstance(value)) {
            throw new IllegalArgumentException("array element type mismatch");
        }
        objects[index] = value;
    }

    static char kindOfElements(Object array) {
        Class<?> component = array.getClass().getComponentType();
        if (component == null) {
            throw new IllegalArgumentException("Argument is not an array");
        }
        return Primitives.kindOf(component);
    }

    static char primitiveKindOfElements(Object array) {
        char kind = kindOfElements(array);
        if (kind == 'L') {
            throw new IllegalArgumentException("Argument is not an array of primitive type");
        }
        return kind;
    }

    static long offsetOf(Object array, int index, char kind) {
        if (index < 0 || index >= Heap.length(array)) {
            throw new ArrayIndexOutOfBoundsException();
        }
        return Memory.arrayBase() + (long) index * Primitives.sizeOf(kind);
    }

    static long widen(Object box, char kind) {
        if (!Primitives.widens(Primitives.kindOfBox(box), kind)) {
            throw new IllegalArgumentException("argument type mismatch");
        }
        return Primitives.bitsOf(box, kind);
    }

    static long getPrimitive(Object array, int index, char kind) {
        primitiveKindOfElements(array);
        return widen(get(array, index), kind);
    }

    static void setPrimitive(Object array, int index, Object box) {
        char kind = primitiveKindOfElements(array);
        long offset = offsetOf(array, index, kind);
        long bits = widen(box, kind);
        switch (Primitives.sizeOf(kind)) {
            case 1 -> Memory.putByte(array, offset, (byte) bits);
            case 2 -> Memory.putShort(array, offset, (short) bits);
            case 4 -> Memory.putInt(array, offset, (int) bits);
            default -> Memory.putLong(array, offset, bits);
        }
    }

    @Native
    static boolean getBoolean(Object array, int index) {
        return getPrimitive(array, index, 'Z') != 0;
    }

    @Native
    static void setBoolean(Object array, int index, boolean value) {
        setPrimitive(array, index, value);
    }

    @Native
    static byte getByte(Object array, int index) {
        return (byte) getPrimitive(array, index, 'B');
    }

    @Native
    static void setByte(Object array, int index, byte value) {
        setPrimitive(array, index, value);
    }

    @Native
    static char getChar(Object array, int index) {
        return (char) getPrimitive(array, index, 'C');
    }

    @Native
    static void setChar(Object array, int index, char value) {
        setPrimitive(array, index, value);
    }

    @Native
    static short getShort(Object array, int index) {
        return (short) getPrimitive(array, index, 'S');
    }

    @Native
    static void setShort(Object array, int index, short value) {
        setPrimitive(array, index, value);
    }

    @Native
    static int getInt(Object array, int index) {
        return (int) getPrimitive(array, index, 'I');
    }

    @Native
    static void setInt(Object array, int index, int value) {
        setPrimitive(array, index, value);
    }

    @Native
    static long getLong(Object array, int index) {
        return getPrimitive(array, index, 'J');
    }

    @Native
    static void setLong(Object array, int index, long value) {
        setPrimitive(array, index, value);
    }

    @Native
    static float getFloat(Object array, int index) {
        return Float.intBitsToFloat((int) getPrimitive(array, index, 'F'));
    }

    @Native
    static void setFloat(Object array, int index, float value) {
        setPrimitive(array, index, value);
    }

    @Native
    static double getDouble(Object array, int index) {
        return Double.longBitsToDouble(getPrimitive(array, index, 'D'));
    }

    @Native
    static void setDouble(Object array, int index, double value) {
        setPrimitive(array, index, value);
    }
}
