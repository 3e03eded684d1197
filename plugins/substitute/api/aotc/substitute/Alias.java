package aotc.substitute;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives access to a member that the target has, even a private or inherited one. An alias that is
 * not final can assign to a final field. The body of an aliased method is never run.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface Alias {
    /** Whether a final field may change after its holder is made, so that it is never folded. */
    boolean mutable() default false;
}
