package aotc.reflect;

import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Stable;
import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.ConstantPool;
import jdk.internal.reflect.Reflection;

@TargetClass(Class.class)
final class Target_Class {
    @Inject @Stable EnumValues enumValues;
    @Inject PlainConstructor plainConstructor;
    @Inject boolean hasPlainConstructor;

    @Alias private Object[] enumConstants;

    static Target_Class of(Class<?> type) {
        return (Target_Class) (Object) type;
    }

    private static Class<?> mirror(Target_Class self) {
        return (Class<?>) (Object) self;
    }

    @Substitute
    private static Class<?> forName0(
            String name, boolean initialize, ClassLoader loader, Class<?> caller)
            throws ClassNotFoundException {
        Class<?> type = Classes.load(name, loader);
        if (initialize && !type.isArray()) {
            Unsafe.getUnsafe().ensureClassInitialized(type);
        }
        return type;
    }

    @Substitute
    private boolean isOpenToCaller(String name, Class<?> caller) {
        return Resources.isOpen(mirror(this).getModule(), name, caller);
    }

    @Alias
    private native String resolveName(String name);

    /** Unlike the original, this needs no URLs. */
    @Substitute
    InputStream getResourceAsStream(String name) {
        String path = resolveName(name);
        Module module = mirror(this).getModule();
        if (!module.isNamed()) {
            return mirror(this).getClassLoader().getResourceAsStream(path);
        }
        boolean isOpen = isOpenToCaller(path, Reflection.getCallerClass());
        return isOpen ? Resource.open(Resources.ofModule(module.getName(), path)) : null;
    }

    /** An initialiser may not touch the cache, or it could not run at build time. */
    @Substitute
    Object[] getEnumConstantsShared() {
        if (enumValues == null) {
            return null;
        }
        if (Build.isRunning()) {
            return (Object[]) enumValues.invoke();
        }
        Object[] constants = enumConstants;
        if (constants == null) {
            enumConstants = constants = (Object[]) enumValues.invoke();
        }
        return constants;
    }

    @Substitute
    Target_Constructor getConstructor(Class<?>[] parameters) throws NoSuchMethodException {
        return PlainConstructor.lookUp(mirror(this), parameters, true);
    }

    @Substitute
    Target_Constructor getDeclaredConstructor(Class<?>[] parameters) throws NoSuchMethodException {
        return PlainConstructor.lookUp(mirror(this), parameters, false);
    }

    @Substitute
    Object newInstance() throws Throwable {
        Target_Constructor constructor;
        try {
            constructor = getDeclaredConstructor(null);
        } catch (NoSuchMethodException absent) {
            throw new InstantiationException(mirror(this).getName()).initCause(absent);
        }
        try {
            return constructor.newInstanceWithCaller(null, true, Reflection.getCallerClass());
        } catch (InvocationTargetException failure) {
            throw failure.getCause();
        }
    }

    @Substitute
    @Effects(Effect.NO_RETURN)
    private Constructor<?>[] privateGetDeclaredConstructors(boolean publicOnly) {
        throw LeftOutError.unsupported("list of constructors", mirror(this));
    }

    @Substitute
    @Effects(Effect.NO_RETURN)
    private Field[] privateGetDeclaredFields(boolean publicOnly) {
        throw LeftOutError.unsupported("fields", mirror(this));
    }

    @Substitute
    @Effects(Effect.NO_RETURN)
    private Field[] privateGetPublicFields() {
        throw LeftOutError.unsupported("fields", mirror(this));
    }

    @Substitute
    @Effects(Effect.NO_RETURN)
    private Field getField0(String name) {
        throw LeftOutError.unsupported("fields", mirror(this));
    }

    @Substitute
    @Effects(Effect.NO_RETURN)
    private Method getMethod0(String name, Class<?>[] parameters) {
        throw LeftOutError.unsupported("methods", mirror(this));
    }

    @Substitute
    @Effects(Effect.NO_RETURN)
    private Method[] privateGetDeclaredMethods(boolean publicOnly) {
        throw LeftOutError.unsupported("methods", mirror(this));
    }

    @Substitute
    @Effects(Effect.NO_RETURN)
    private Method[] privateGetPublicMethods() {
        throw LeftOutError.unsupported("methods", mirror(this));
    }

    @Substitute
    @Effects(Effect.NO_RETURN)
    private Target_AnnotationData annotationData() {
        throw LeftOutError.unsupported("annotations", mirror(this));
    }

    @Substitute
    @Effects(Effect.NO_RETURN)
    byte[] getRawTypeAnnotations() {
        throw LeftOutError.unsupported("annotations", mirror(this));
    }

    @Substitute
    @Effects(Effect.NO_RETURN)
    ConstantPool getConstantPool() {
        throw LeftOutError.unsupported("annotations", mirror(this));
    }

    @Substitute
    @Effects(Effect.NO_RETURN)
    private String getGenericSignature0() {
        throw LeftOutError.unsupported("generic signature", mirror(this));
    }

    @Substitute
    @Effects(Effect.NO_RETURN)
    private RecordComponent[] getRecordComponents0() {
        throw LeftOutError.unsupported("record components", mirror(this));
    }

    @Substitute
    @Effects(Effect.NO_RETURN)
    private Class<?>[] getDeclaredClasses0() {
        throw LeftOutError.unsupported("member classes", mirror(this));
    }

    @Substitute
    @Effects(Effect.NO_RETURN)
    private Class<?>[] getNestMembers0() {
        throw LeftOutError.unsupported("nest members", mirror(this));
    }

    @Substitute
    @Effects(Effect.NO_RETURN)
    private Class<?>[] getPermittedSubclasses0() {
        throw LeftOutError.unsupported("permitted subclasses", mirror(this));
    }
}
