package aotc.weave;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says which methods advice applies to. In each pattern, {@code *} is any text and {@code ?} is any
 * one character. The advice's parameters before its {@link Context} complete the pattern: a method
 * must start with exactly those types, and the advice receives those arguments.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface JoinPoint {
    /** The result's type, with its package: {@code "void"}, {@code "java.lang.String[]"}. */
    String returns() default "*";

    /**
     * The declaring class, with its package. That of a JDK class must be spelt out. The name of an
     * interface also selects the application's implementations of its abstract methods.
     */
    String type() default "*";

    /** The method's name. Only {@code "<init>"} selects constructors. */
    String method() default "*";

    /** An annotation that the method or its class must have, with its package. */
    String annotatedWith() default "";

    /** A class or an interface that the declaring class must be, extend or implement. */
    String subtypeOf() default "";

    /** Whether the method may have more parameters than the advice lists. */
    ParameterFlag parameters() default ParameterFlag.MATCH_ANY;
}
