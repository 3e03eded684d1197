package aotc.reflect;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** One fact about the JDK's own use of reflection. Names are as in class files. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
@interface Convention {
    /** It applies once any of these methods is reachable: {@code "java/lang/Package.getName"}. */
    String[] when() default {};

    /** The classes that it is about. */
    String[] classes() default {};

    /**
     * How the files start of the classes that the JDK makes by name, in the first method's module. A
     * {@code *} stands for any text.
     */
    String[] makes() default {};

    /** The public method that the JDK looks for in any subtype of the classes. */
    String probes() default "";
}
