package java.time.chrono;

import aotc.jdk.Embedded;
import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;
import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** Takes the lengths of the months from the image. */
@TargetClass(HijrahChronology.class)
final class Target_HijrahChronology {
    @Redirect("java.lang.Class.getResourceAsStream")
    static InputStream open(Class<?> unused, String name) {
        byte[] table = Embedded.find("java/time/chrono/" + name);
        return table == null ? null : new ByteArrayInputStream(table);
    }
}
