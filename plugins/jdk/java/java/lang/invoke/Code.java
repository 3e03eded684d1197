package java.lang.invoke;

/**
 * What a method handle does. Each argument is of exactly the handle's type for it, with primitives
 * boxed, and so is the result, which is null for void. The array stays the caller's, unchanged.
 */
public interface Code {
    Object run(Object[] arguments) throws Throwable;
}
