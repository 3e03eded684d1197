package aotc.management;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.List;

/** An image has no flight recorder. */
@TargetClass(className = "jdk.management.jfr.internal.FlightRecorderMXBeanProvider")
final class Target_FlightRecorderMXBeanProvider {
    @Substitute
    List<Object> getPlatformComponentList() {
        return List.of();
    }
}
