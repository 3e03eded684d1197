package aotc.jni;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Exports a method of {@link Callbacks} under this symbol, in an image that has JNI. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
@interface Callback {
    String value();
}
