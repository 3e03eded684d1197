package aotc.reflect;

import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import jdk.internal.reflect.ConstantPool;

/** A pool holds only what annotations refer to: see {@link ClassData#constants}. */
@TargetClass(ConstantPool.class)
final class Target_ConstantPool {
    @Alias Object constantPoolOop;

    private static Object constant(Object pool, int index) {
        return ((ClassData) pool).constant(index);
    }

    @Native
    private String getUTF8At0(Object pool, int index) {
        if (constant(pool, index) instanceof String text) {
            return text;
        }
        throw new IllegalArgumentException("Wrong type at constant pool index");
    }

    @Native
    private long getLongAt0(Object pool, int index) {
        if (constant(pool, index) instanceof long[] bits) {
            return bits[0];
        }
        throw new IllegalArgumentException("Wrong type at constant pool index");
    }

    @Native
    private int getIntAt0(Object pool, int index) {
        return (int) getLongAt0(pool, index);
    }

    @Native
    private double getDoubleAt0(Object pool, int index) {
        return Double.longBitsToDouble(getLongAt0(pool, index));
    }

    @Native
    private float getFloatAt0(Object pool, int index) {
        return (float) getDoubleAt0(pool, index);
    }
}
