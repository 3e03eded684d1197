package aotc.weave;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Keeps all advice away from the methods of a class. A class needs none to hold advice. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Aspect {}
