package aotc.substitute;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Names the target's member where its name is not that of the annotated one. */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface TargetElement {
    /** The member's name, {@code "<init>"} for a constructor, or {@code "<clinit>"}. */
    String name();
}
