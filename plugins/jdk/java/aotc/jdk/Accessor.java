package aotc.jdk;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Turns every read of a field into a call of this static method, which takes the object if the
 * field has one. It makes a field lazy, so that its class can be initialised at build time.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Accessor {
    /** The binary name of the class that declares the field. */
    String owner();

    /** The field's name. */
    String field();

    /** The first release of the JDK that has the field. */
    int since() default 0;
}
