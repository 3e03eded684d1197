package sun.nio.cs;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;
import java.util.Map;

/** Opens the tables of java.base's charsets. */
@TargetClass(sun.nio.cs.StandardCharsets.class)
final class Target_StandardCharsets {
    @Alias
    Target_StandardCharsets() {}

    @Alias
    native Map<String, String> classMap();

    @Alias
    native Map<String, String> aliasMap();
}
