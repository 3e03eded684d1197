package java.lang;

import aotc.jdk.Stable;
import aotc.substitute.Alias;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

@TargetClass(VersionProps.class)
final class Target_VersionProps {
    @Alias
    @TargetElement(name = "java_version")
    static String version;

    // Only jlink changes these.
    @Alias @Stable static String VENDOR_VERSION;
    @Alias @Stable static String VENDOR_URL_BUG;
}
