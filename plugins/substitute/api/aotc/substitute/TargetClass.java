package aotc.substitute;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes this class stand for another, its target, wherever code names it, so that it can change the
 * target's members. Give either {@link #value} or {@link #className}.
 *
 * <p>Members without an annotation stay this class's own: static fields, with their initialiser,
 * and helper methods.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface TargetClass {
    /** The target. */
    Class<?> value() default TargetClass.class;

    /** The binary name of a target that source cannot name, such as {@code "a.B$C"}. */
    String className() default "";
}
