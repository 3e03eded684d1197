package aotc.jdk;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * States what the compiler may assume of a method, and how to treat it. On a class, it holds for
 * all methods, the bodies of lambdas among them.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface Effects {
    /** The effects that hold. */
    Effect[] value();
}
