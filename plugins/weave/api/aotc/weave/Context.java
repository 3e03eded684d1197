package aotc.weave;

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
