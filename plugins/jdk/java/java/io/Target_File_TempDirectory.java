package java.io;

import aotc.jdk.Entropy;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Renamed;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.util.Random;

/** Names temporary files without the security providers. */
@TargetClass(className = "java.io.File$TempDirectory")
final class Target_File_TempDirectory {
    @Alias
    @Renamed("TMPDIR")
    private static File tmpdir;

    @Substitute
    @TargetElement(name = "<clinit>")
    private static void initialize() {
        tmpdir = new File(System.getProperty("java.io.tmpdir"));
    }

    @Redirect("java.util.Random.nextLong")
    static long nextLong(Random unused) {
        return Entropy.nextLong();
    }
}
