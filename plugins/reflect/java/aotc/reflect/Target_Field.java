package aotc.reflect;

import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.lang.reflect.Field;

@TargetClass(Field.class)
final class Target_Field {
    @Alias private int slot;

    @Alias
    Target_Field(
            Class<?> owner,
            String name,
            Class<?> type,
            int modifiers,
            boolean isTrustedFinal,
            int slot,
            String signature,
            byte[] annotations) {}

    static MemberData dataOf(Field field) {
        return ClassData.of(field.getDeclaringClass()).fields()[((Target_Field) (Object) field).slot];
    }

    @Native
    private byte[] getTypeAnnotationBytes0() {
        return Attributes.get(
                dataOf((Field) (Object) this).attributes, Attributes.TYPE_ANNOTATIONS);
    }

    @Alias
    native boolean isTrustedFinal();
}
