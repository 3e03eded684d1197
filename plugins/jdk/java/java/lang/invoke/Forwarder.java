package java.lang.invoke;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Heap;
import aotc.jdk.Unsupported;
import java.io.NotSerializableException;
import java.io.Serializable;
import jdk.internal.misc.Unsafe;

/**
 * An instance of a functional interface that calls method handles. For a program that makes such
 * objects at run time, the plugin gives each such interface a subclass, and a blank instance of it.
 */
@Effects(Effect.HIDDEN)
abstract class Forwarder {
    private static Forwarder[] blanks;

    // The interface's abstract methods, which the subclass knows by their positions.
    String name;
    MethodType[] types;
    Class<?>[][] exceptions;

    /** Null for a method that stays abstract. */
    Code[] codes;

    Object[] captured;

    /** What made it: a {@link LambdaFactory}, or the target that MethodHandleProxies was given. */
    Object source;

    /** Whether the interface's abstract methods have one name. */
    static boolean canServe(Class<?> type) {
        for (Forwarder blank : blanks) {
            if (blank.type() == type) {
                return true;
            }
        }
        return false;
    }

    static Forwarder blankFor(Class<?> type, boolean isSerializable) {
        boolean wantsMarker = isSerializable || Serializable.class.isAssignableFrom(type);
        for (Forwarder blank : blanks) {
            if (blank.type() == type && blank instanceof Serializable == wantsMarker) {
                return blank;
            }
        }
        throw Unsupported.error("implementing " + type.getName() + " with a method handle");
    }

    final Class<?> type() {
        return getClass().getInterfaces()[0];
    }

    final Forwarder copy(Object source, Code[] codes, Object[] captured) {
        Forwarder copy = (Forwarder) Heap.copyOf(this);
        copy.source = source;
        copy.codes = codes;
        copy.captured = captured.clone();
        Unsafe.getUnsafe().storeStoreFence();
        Classes.initialize(getClass());
        return copy;
    }

    final Object forward(int method, Object[] arguments) throws Throwable {
        if (codes[method] == null) {
            throw new AbstractMethodError(type().getName() + "." + name + types[method]);
        }
        return codes[method].run(
                captured.length == 0 ? arguments : Combinators.splice(arguments, 0, 0, captured));
    }

    /** An object stream writes this in its place. */
    final Object serialForm() throws NotSerializableException {
        if (source instanceof LambdaFactory factory && factory.isSerializable) {
            return factory.describe(captured);
        }
        throw new NotSerializableException("Non-serializable lambda");
    }
}
