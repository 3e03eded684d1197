package java.nio.file;

import aotc.jdk.Entropy;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.util.Random;
import jdk.internal.util.StaticProperty;

/** Names temporary files without the security providers. */
@TargetClass(TempFileHelper.class)
final class Target_TempFileHelper {
    @Alias private static Path tmpdir;
    @Alias private static boolean isPosix;

    @Substitute
    @TargetElement(name = "<clinit>")
    private static void initialize() {
        tmpdir = Path.of(StaticProperty.javaIoTmpDir());
        isPosix = true;
    }

    @Redirect("java.util.Random.nextLong")
    static long nextLong(Random unused) {
        return Entropy.nextLong();
    }
}
