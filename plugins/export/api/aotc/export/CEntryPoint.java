package aotc.export;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes a static method a function of the library that {@code aotc --shared} builds. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface CEntryPoint {
    /** The function's name in C. */
    String value();
}
