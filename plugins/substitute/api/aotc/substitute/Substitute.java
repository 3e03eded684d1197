package aotc.substitute;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Replaces the body of the target's method or constructor that has the same name and parameters.
 *
 * <p>On the class, it deletes every method and constructor of the target that is not substituted,
 * aliased or marked {@link KeepOriginal}, and the static initialiser with them.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR, ElementType.TYPE})
public @interface Substitute {}
