package sun.nio.cs;

import aotc.jdk.Launch;
import aotc.jdk.Redirect;
import aotc.jdk.Unsupported;
import aotc.substitute.TargetClass;

/** An image holds the tables of the standard's current edition only. */
@TargetClass(GB18030.class)
final class Target_GB18030 {
    @Redirect("sun.nio.cs.StandardCharsets.aliases_GB18030")
    static String[] aliases() {
        if ("2000".equals(Launch.property("jdk.charset.GB18030"))) {
            throw Unsupported.error("jdk.charset.GB18030=2000");
        }
        return StandardCharsets.aliases_GB18030();
    }
}
