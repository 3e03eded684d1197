package aotc.jdk;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * In the code of the enclosing substitution's target, sends each call of a method, or read of a
 * field, to this member instead. It changes one step of a method and keeps the rest.
 *
 * <p>A static method takes the same arguments, with the receiver first, and so selects among
 * overloads. A static final field stands for the result, so a constant one removes the code that it
 * makes dead.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.FIELD})
public @interface Redirect {
    /**
     * The member, after the class that declares it: {@code "java.util.Locale.getDefault"}. In its
     * name, a {@code *} stands for any characters.
     */
    String value();

    /** The only methods to change, if not all: a name, which the start of a descriptor may follow. */
    String in() default "";
}
