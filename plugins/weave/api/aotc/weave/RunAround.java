package aotc.weave;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a method advice that runs in place of each method that its {@link JoinPoint} matches, and
 * may call it with {@link Context#proceed()}. It returns that method's type, or {@code Object}.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface RunAround {}
