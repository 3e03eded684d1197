package aotc.reflect;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.ConstructorAccessor;

/** A constructor without parameters. The plugin makes a subclass for each that it keeps. */
abstract class PlainConstructor implements ConstructorAccessor {
    private Class<?> owner;
    private Class<?>[] exceptionTypes;
    private String signature;
    private int modifiers;

    /** Makes an instance and runs the constructor. */
    public abstract Object invoke();

    /** Null when the class has none, or no public one. */
    static PlainConstructor of(Class<?> type, boolean mustBePublic) {
        Target_Class data = Target_Class.of(type);
        PlainConstructor found = data.plainConstructor;
        if (found == null && data.hasPlainConstructor) {
            throw LeftOutError.ofConstructor(type);
        }
        return found == null || (mustBePublic && !Modifier.isPublic(found.modifiers))
                ? null
                : found;
    }

    static Target_Constructor lookUp(Class<?> type, Class<?>[] parameters, boolean mustBePublic)
            throws NoSuchMethodException {
        if (parameters != null && parameters.length > 0) {
            throw LeftOutError.unsupported("constructors with parameters", type);
        }
        PlainConstructor found = of(type, mustBePublic);
        if (found == null) {
            throw new NoSuchMethodException(type.getName() + ".<init>()");
        }
        return new Target_Constructor(
                type, new Class<?>[0], found.exceptionTypes, found.modifiers, 0, found.signature,
                null, null);
    }

    @Override
    public Object newInstance(Object[] arguments)
            throws InstantiationException, InvocationTargetException {
        if (Modifier.isAbstract(owner.getModifiers())) {
            throw new InstantiationException();
        }
        Unsafe.getUnsafe().ensureClassInitialized(owner);
        if (arguments != null && arguments.length > 0) {
            throw new IllegalArgumentException("wrong number of arguments");
        }
        try {
            return invoke();
        } catch (Throwable failure) {
            throw new InvocationTargetException(failure);
        }
    }
}
