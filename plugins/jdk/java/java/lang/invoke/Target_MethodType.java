package java.lang.invoke;

import aotc.jdk.Cache;
import aotc.jdk.Stable;
import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.io.ObjectStreamField;
import java.util.Objects;

/** A type has no form, and those that the build makes are interned with the rest. */
@TargetClass(MethodType.class)
final class Target_MethodType {
    @Alias @Stable static Class<?>[] NO_PTYPES;
    @Alias static ObjectStreamField[] serialPersistentFields;

    @Alias Class<?> rtype;
    @Alias @Stable Class<?>[] ptypes;
    @Alias @Cache Object wrapAlt;
    @Alias @Cache String methodDescriptor;

    /** The plugin chains the types of the image heap. */
    @Inject Target_MethodType nextInImage;

    @Alias
    Target_MethodType(Class<?> result, Class<?>[] parameters) {}

    @Alias
    private static native int checkPtypes(Class<?>[] parameters);

    @Alias
    private native boolean canConvertParameters(Class<?>[] from, Class<?>[] to);

    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {
        NO_PTYPES = new Class<?>[0];
        serialPersistentFields = new ObjectStreamField[0];
    }

    @Substitute
    static MethodType makeImpl(Class<?> result, Class<?>[] parameters, boolean isTrusted) {
        Class<?>[] own = isTrusted ? parameters : parameters.clone();
        checkPtypes(own);
        return MethodTypes.intern(Objects.requireNonNull(result), own);
    }

    @Substitute
    static MethodType genericMethodType(int count, boolean endsWithArray) {
        MethodType.checkSlotCount(count);
        return endsWithArray
                ? genericMethodType(count, false).appendParameterTypes(Object[].class)
                : MethodTypes.generic(count);
    }

    @Substitute
    boolean hasPrimitives() {
        boolean found = rtype.isPrimitive();
        for (Class<?> parameter : ptypes) {
            found |= parameter.isPrimitive();
        }
        return found;
    }

    @Substitute
    MethodType erase() {
        MethodType self = (MethodType) (Object) this;
        MethodType erased = MethodTypeForm.canonicalize(self, MethodTypeForm.ERASE);
        return erased == null ? self : erased;
    }

    @Substitute
    int parameterSlotCount() {
        return ptypes.length + checkPtypes(ptypes);
    }

    @Substitute
    boolean isConvertibleTo(Target_MethodType other) {
        return ptypes.length == other.ptypes.length
                && MethodType.canConvert(rtype, other.rtype)
                && canConvertParameters(other.ptypes, ptypes);
    }
}
