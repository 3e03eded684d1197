package aotc.reflect;

import aotc.jdk.Build;
import aotc.jdk.Redirect;
import aotc.jdk.Stable;
import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Objects;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.ConstantPool;
import jdk.internal.reflect.Reflection;
import jdk.internal.reflect.ReflectionFactory;

@TargetClass(Class.class)
final class Target_Class {
    @Inject @Stable EnumValues enumValues;
    @Inject ClassData data;
    @Inject boolean hasPlainConstructor;

    @Alias private Object[] enumConstants;

    static Target_Class of(Class<?> type) {
        return (Target_Class) (Object) type;
    }

    private static Class<?> mirror(Target_Class self) {
        return (Class<?>) (Object) self;
    }

    @Native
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

    // Constructors

    @Alias
    static native boolean arrayContentsEq(Object[] first, Object[] second);

    @Substitute
    Constructor<?> getConstructor(Class<?>[] parameters) throws NoSuchMethodException {
        return Members.constructor(mirror(this), parameters, true);
    }

    @Substitute
    Constructor<?> getDeclaredConstructor(Class<?>[] parameters) throws NoSuchMethodException {
        return Members.constructor(mirror(this), parameters, false);
    }

    @Substitute
    private Constructor<?>[] privateGetDeclaredConstructors(boolean publicOnly) {
        return Members.constructors(mirror(this), publicOnly);
    }

    @Substitute
    Object newInstance() throws Throwable {
        Target_Constructor constructor;
        try {
            constructor = Target_Constructor.of(Members.constructor(mirror(this), null, false));
        } catch (NoSuchMethodException absent) {
            throw new InstantiationException(mirror(this).getName()).initCause(absent);
        }
        try {
            return constructor.newInstanceWithCaller(null, true, Reflection.getCallerClass());
        } catch (InvocationTargetException failure) {
            throw failure.getCause();
        }
    }

    // Fields and methods. A lookup by name needs only the members of that name to be listed.

    @Alias
    private static native Field searchFields(Field[] fields, String name);

    @Alias
    private static native Method searchMethods(Method[] methods, String name, Class<?>[] types);

    @Alias
    private native Method getMethod0(String name, Class<?>[] parameters);

    @Substitute
    private Field[] privateGetDeclaredFields(boolean publicOnly) {
        Members.requireWhole(mirror(this), ClassData.FIELDS, "the list of fields");
        return Members.listedFields(mirror(this), publicOnly);
    }

    @Substitute
    Field getDeclaredField(String name) throws NoSuchFieldException {
        Members.requireField(mirror(this), Objects.requireNonNull(name));
        Field field = searchFields(Members.listedFields(mirror(this), false), name);
        if (field == null) {
            throw new NoSuchFieldException(name);
        }
        return ReflectionFactory.getReflectionFactory().copyField(field);
    }

    /** Searches as the JVM resolves a field (JVMS 5.4.3.2), among the public ones. */
    @Substitute
    private Field getField0(String name) {
        Class<?> self = mirror(this);
        Members.requireField(self, name);
        Field field = searchFields(Members.listedFields(self, true), name);
        for (Class<?> supertype : self.getInterfaces()) {
            field = field != null ? field : of(supertype).getField0(name);
        }
        return field != null || self.getSuperclass() == null
                ? field
                : of(self.getSuperclass()).getField0(name);
    }

    @Substitute
    private Method[] privateGetDeclaredMethods(boolean publicOnly) {
        Members.requireWhole(mirror(this), ClassData.METHODS, "the list of methods");
        return Members.listedMethods(mirror(this), publicOnly);
    }

    Method declaredMethodOrNull(String name, Class<?>[] parameters) {
        Members.requireMethod(mirror(this), name);
        Method method = searchMethods(Members.listedMethods(mirror(this), false), name, parameters);
        return method == null ? null : ReflectionFactory.getReflectionFactory().copyMethod(method);
    }

    @Substitute
    Method getDeclaredMethod(String name, Class<?>[] parameters) throws NoSuchMethodException {
        Method method = declaredMethodOrNull(Objects.requireNonNull(name), parameters);
        if (method == null) {
            throw new NoSuchMethodException(methodToString(name, parameters));
        }
        return method;
    }

    @Redirect("java.lang.Class.getMethod0")
    static Method checkedPublicMethod(Class<?> type, String name, Class<?>[] parameters) {
        if (!Build.isOpen()) {
            Members.requireInheritedMethod(type, name);
        }
        return of(type).getMethod0(name, parameters);
    }

    @Redirect(value = "java.lang.Class.privateGetDeclaredMethods", in = "getMethodsRecursive")
    static Method[] listedMethods(Class<?> type, boolean publicOnly) {
        return Members.listedMethods(type, publicOnly);
    }

    /** Unlike the original, this needs no streams. */
    @Substitute
    String methodToString(String name, Class<?>[] parameters) {
        StringBuilder text = new StringBuilder(mirror(this).getName() + "." + name + "(");
        for (int i = 0; parameters != null && i < parameters.length; i++) {
            text.append(i > 0 ? "," : "");
            text.append(parameters[i] == null ? "null" : parameters[i].getName());
        }
        return text.append(')').toString();
    }

    // The rest of the class file

    @Native
    byte[] getRawAnnotations() {
        return Attributes.get(ClassData.of(mirror(this)).attributes, Attributes.ANNOTATIONS);
    }

    @Native
    byte[] getRawTypeAnnotations() {
        return Attributes.get(ClassData.of(mirror(this)).attributes, Attributes.TYPE_ANNOTATIONS);
    }

    @Native
    ConstantPool getConstantPool() {
        Object pool = new ConstantPool();
        ((Target_ConstantPool) pool).constantPoolOop = ClassData.of(mirror(this));
        return (ConstantPool) pool;
    }

    @Native
    private String getGenericSignature0() {
        return ClassData.of(mirror(this)).signature;
    }

    @Native
    private RecordComponent[] getRecordComponents0() {
        return Members.components(mirror(this));
    }

    @Native
    private Class<?>[] getDeclaredClasses0() {
        Class<?>[] members = ClassData.of(mirror(this)).memberClasses();
        if (members == null && Members.hasMembers(mirror(this))) {
            throw LeftOutError.ofPart("the list of member classes", mirror(this));
        }
        return members == null ? new Class<?>[0] : members.clone();
    }

    @Native
    private Class<?>[] getNestMembers0() {
        Class<?>[] members = ClassData.of(mirror(this).getNestHost()).nestMembers();
        if (members == null) {
            throw LeftOutError.ofPart("the list of nest members", mirror(this).getNestHost());
        }
        return members.clone();
    }

    @Substitute
    Class<?>[] getPermittedSubclasses() {
        Class<?>[] permitted = ClassData.of(mirror(this)).permittedSubclasses();
        return permitted == null ? null : permitted.clone();
    }
}
