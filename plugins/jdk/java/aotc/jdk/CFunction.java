package aotc.jdk;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a static native method a call of a C function. A reference arrives as a {@code Ref}, and
 * its object does not move until the function returns.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface CFunction {
    /** The function's symbol. */
    String value();
}
