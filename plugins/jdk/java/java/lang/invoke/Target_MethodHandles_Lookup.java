package java.lang.invoke;

import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.KeepOriginal;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.reflect.Field;

/** The plugin folds the lookups of VarHandles whose arguments are constants. */
@TargetClass(MethodHandles.Lookup.class)
@Substitute
final class Target_MethodHandles_Lookup {
    @Alias Class<?> lookupClass;
    @Alias int allowedModes;

    @Inject
    Target_MethodHandles_Lookup(Class<?> lookupClass, int allowedModes) {
        this.lookupClass = lookupClass;
        this.allowedModes = allowedModes;
    }

    @KeepOriginal
    native Class<?> lookupClass();

    @KeepOriginal
    native Class<?> previousLookupClass();

    @KeepOriginal
    native int lookupModes();

    @KeepOriginal
    native boolean hasFullPrivilegeAccess();

    @KeepOriginal
    @Override
    public native String toString();

    @Substitute
    Class<?> ensureInitialized(Class<?> type) {
        if (type.isPrimitive() || type.isArray()) {
            throw new IllegalArgumentException(type + " is a primitive or an array class");
        }
        Classes.initialize(type);
        return type;
    }

    @Substitute
    VarHandle findVarHandle(Class<?> holder, String name, Class<?> type)
            throws ReflectiveOperationException {
        return Lookups.handleOf(this, holder, Lookups.findField(holder, name, type, false));
    }

    @Substitute
    VarHandle findStaticVarHandle(Class<?> holder, String name, Class<?> type)
            throws ReflectiveOperationException {
        return Lookups.handleOf(this, holder, Lookups.findField(holder, name, type, true));
    }

    @Substitute
    VarHandle unreflectVarHandle(Field field) throws IllegalAccessException {
        return Lookups.handleOf(this, field.getDeclaringClass(), field);
    }
}
