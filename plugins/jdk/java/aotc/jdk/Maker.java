package aotc.jdk;

import aotc.interpret.LateMaker;
import java.lang.reflect.InvocationTargetException;

/** A constructor that the JDK would find by reflection. The build defines a subclass for each. */
public abstract class Maker {
    private static Maker first;

    /** By the hashes of their names. The list has hundreds, and an HTTP client asks for each request. */
    private static final Maker[] RECENT = new Maker[16];

    private String className;
    private int parameterCount;
    private Maker next;

    /** One of those that the build has listed, or null. */
    public static Maker find(String className, int parameterCount) {
        int place = className.hashCode() & RECENT.length - 1;
        Maker maker = Build.isRunning() ? null : RECENT[place];
        if (maker != null && maker.makes(className, parameterCount)) {
            return maker;
        }
        maker = first;
        while (maker != null && !maker.makes(className, parameterCount)) {
            maker = maker.next;
        }
        if (!Build.isRunning()) {
            RECENT[place] = maker;
        }
        return maker;
    }

    private boolean makes(String name, int count) {
        return parameterCount == count && className.equals(name);
    }

    /** One that a closed image must have listed. */
    public static Maker of(String className, int parameterCount) {
        Maker maker = find(className, parameterCount);
        if (maker == null && Build.isOpen()) {
            return new LateMaker(className, parameterCount);
        } else if (maker == null) {
            throw Unsupported.error("making a " + className + " by name");
        }
        return maker;
    }

    /**
     * The worker of a part of the library that the build has not seen a need for: see
     * plugins/jdk/optional/parts.c. An open image interprets it, and a closed one gives null.
     */
    public static <T> T lateWorker(Class<T> part) {
        return Build.isOpen() ? part.cast(of(part.getName() + "$Included", 0).make()) : null;
    }

    public abstract Object make(Object... arguments);

    /** Makes the object, and reports a failure as reflection does. */
    public final Object construct(Object... arguments) throws InvocationTargetException {
        try {
            return make(arguments);
        } catch (Throwable failure) {
            throw new InvocationTargetException(failure);
        }
    }
}
