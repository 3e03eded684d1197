package aotc.weave;

import java.lang.annotation.Annotation;

/** One call of an advised method. It is the last parameter of all advice, and is free if unused. */
public interface Context {
    /** Describes the method, as in {@code "void a.B.run(int,java.lang.String)"}. */
    String signature();

    /** Gives the method's name. */
    String methodName();

    /** Gives the object that the method runs on, or null if it is static. */
    Object target();

    /** Gives all the arguments, boxed, in a new array. */
    Object[] arguments();

    /** Gives the method's annotations, even those that reflection does not show, in a new array. */
    default Annotation[] annotations() {
        throw new UnsupportedOperationException(getClass() + " does not implement annotations()");
    }

    /** Gives the method's annotation of this type, or null. */
    default <A extends Annotation> A annotation(Class<A> type) {
        for (Annotation annotation : annotations()) {
            if (type.isInstance(annotation)) {
                return type.cast(annotation);
            }
        }
        return null;
    }

    /**
     * Runs the method, with the advice that this one encloses. It may be called repeatedly.
     *
     * @return the result, boxed, or null for {@code void}
     * @throws IllegalStateException outside {@link RunAround} advice
     * @throws Throwable whatever the method throws
     */
    Object proceed() throws Throwable;

    /**
     * Proceeds with other arguments, one for each of the method's parameters.
     *
     * @throws IllegalArgumentException if there are more or fewer
     */
    Object proceed(Object... arguments) throws Throwable;
}
