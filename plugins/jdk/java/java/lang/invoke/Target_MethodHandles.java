package java.lang.invoke;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.nio.ByteOrder;
import jdk.internal.reflect.Reflection;

/** Only lookups and VarHandles remain: method handles need classes made at run time. */
@TargetClass(MethodHandles.class)
@Substitute
final class Target_MethodHandles {
    @Substitute
    static MethodHandles.Lookup lookup() {
        return Lookups.of(Reflection.getCallerClass());
    }

    @Substitute
    static MethodHandles.Lookup publicLookup() {
        return Lookups.PUBLIC;
    }

    @Substitute
    static MethodHandles.Lookup privateLookupIn(Class<?> target, MethodHandles.Lookup caller)
            throws IllegalAccessException {
        return Lookups.privateIn(target, caller);
    }

    @Substitute
    static VarHandle arrayElementVarHandle(Class<?> arrayType) {
        if (!arrayType.isArray()) {
            throw new IllegalArgumentException("not an array: " + arrayType);
        }
        return new ElementHandle(arrayType);
    }

    @Substitute
    static VarHandle byteArrayViewVarHandle(Class<?> viewType, ByteOrder order) {
        return new ByteArrayView(viewType, order);
    }

    @Substitute
    static VarHandle byteBufferViewVarHandle(Class<?> viewType, ByteOrder order) {
        return new ByteBufferView(viewType, order);
    }
}
