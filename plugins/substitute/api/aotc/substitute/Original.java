package aotc.substitute;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives access to the body that one of the target's methods had before it was substituted, so that a
 * substitute can leave some cases to it. The annotated method's own body is never run.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Original {
    /** The name of the target's method. */
    String value();
}
