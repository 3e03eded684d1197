package sun.nio.cs;

import aotc.jdk.Cache;
import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

/** Lets the provider of jdk.charsets be made at build time. Its charsets ask it for aliases. */
@TargetClass(className = "sun.nio.cs.ext.ExtendedCharsets")
final class Target_ExtendedCharsets {
    @Alias @Cache static Target_ExtendedCharsets instance;

    @Alias
    Target_ExtendedCharsets() {}
}
