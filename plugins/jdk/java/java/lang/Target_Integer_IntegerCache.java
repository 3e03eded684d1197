package java.lang;

import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;

@TargetClass(className = "java.lang.Integer$IntegerCache")
final class Target_Integer_IntegerCache {
    /** The cache is made at build time, so HotSpot's flag for its size has no effect. */
    @Redirect("jdk.internal.misc.VM.getSavedProperty")
    static final String HIGHEST_VALUE = "127";
}
