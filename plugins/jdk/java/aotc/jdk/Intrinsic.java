package aotc.jdk;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes a native method one of the operations of {@code aotc_emit_operation}, with no checks. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Intrinsic {
    /** The operation's name. */
    String value();

    /** How an access to memory is ordered. */
    Order order() default Order.PLAIN;
}
