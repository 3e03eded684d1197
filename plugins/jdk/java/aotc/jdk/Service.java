package aotc.jdk;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Provides the compiler's service that has this static method's name. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Service {}
