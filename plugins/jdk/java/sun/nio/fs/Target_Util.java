package sun.nio.fs;

import aotc.jdk.ProcessLocale;
import aotc.jdk.Redirect;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.nio.charset.Charset;

/** Takes the charset of file names from the process's locale. */
@TargetClass(Util.class)
final class Target_Util {
    @Substitute
    @TargetElement(name = "<clinit>")
    private static void initialize() {}

    @Redirect("sun.nio.fs.Util.jnuEncoding")
    static Charset charset() {
        return ProcessLocale.charset();
    }
}
