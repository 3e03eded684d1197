package sun.security.provider;

import aotc.jdk.Redirect;
import aotc.jdk.Unsupported;
import aotc.substitute.Renamed;
import aotc.substitute.TargetClass;
import java.io.InputStream;
import java.net.URL;

/** Takes seeds only from a file, so that random numbers reach no network protocol. */
@TargetClass(className = "sun.security.provider.SeedGenerator$URLSeedGenerator")
@Renamed("sun.security.provider.SeedGenerator$URLSeedGenerator$1")
final class Target_SeedGenerator_URLSeedGenerator {
    @Redirect("java.net.URL.openStream")
    static InputStream open(URL source) {
        throw Unsupported.error("a securerandom.source that is not a file");
    }
}
