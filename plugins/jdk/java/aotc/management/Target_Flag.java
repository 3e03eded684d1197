package aotc.management;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.List;

/** An image has none of HotSpot's options. */
@TargetClass(className = "com.sun.management.internal.Flag")
@Substitute
final class Target_Flag {
    @Substitute
    static Target_Flag getFlag(String name) {
        return null;
    }

    @Substitute
    static List<Target_Flag> getAllFlags() {
        return List.of();
    }
}
