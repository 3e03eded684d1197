package aotc.substitute;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a member count only where the target declares a field or method of the given name, so that
 * one substitution can serve several versions of its target.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR, ElementType.FIELD})
public @interface IfDeclared {
    /**
     * The name, or after a {@code !} one that the target must not declare. Without it, the target
     * must declare this very member, with the same parameters and type.
     */
    String value() default "";
}
