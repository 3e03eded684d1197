package java.util.regex;

import aotc.jdk.Cache;
import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

/** Lets initialisers compile patterns at build time. */
@TargetClass(Pattern.Node.class)
final class Target_Pattern_Node {
    /** Patterns share only their last nodes, whose links never change. */
    @Alias @Cache Pattern.Node next;
}
