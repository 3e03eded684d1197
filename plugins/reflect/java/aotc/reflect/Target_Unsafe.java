package aotc.reflect;

import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import jdk.internal.misc.Unsafe;

/** A static field of the image has no base object, so its offset is its address. */
@TargetClass(Unsafe.class)
final class Target_Unsafe {
    private static Field check(Field field, boolean mustBeStatic) {
        if (Modifier.isStatic(field.getModifiers()) != mustBeStatic) {
            throw new IllegalArgumentException();
        }
        return field;
    }

    @Native
    private long objectFieldOffset0(Field field) {
        return Members.locate(field.getDeclaringClass(), Target_Field.dataOf(check(field, false)));
    }

    @Native
    private long staticFieldOffset0(Field field) {
        return Members.locate(field.getDeclaringClass(), Target_Field.dataOf(check(field, true)));
    }

    @Native
    private Object staticFieldBase0(Field field) {
        return Target_Field.dataOf(check(field, true)).base;
    }

    @Native
    Object allocateInstance(Class<?> type) throws InstantiationException, IllegalAccessException {
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new InstantiationException(type.getName());
        } else if (type == Class.class) {
            throw new IllegalAccessException(type.getName());
        }
        return Construction.allocate(type);
    }
}
