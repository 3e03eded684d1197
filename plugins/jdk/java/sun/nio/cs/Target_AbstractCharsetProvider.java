package sun.nio.cs;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;
import java.util.Map;

/** Opens the tables of jdk.charsets. */
@TargetClass(className = "sun.nio.cs.ext.AbstractCharsetProvider")
final class Target_AbstractCharsetProvider {
    @Alias Map<String, String> classMap;
    @Alias Map<String, String> aliasMap;
}
