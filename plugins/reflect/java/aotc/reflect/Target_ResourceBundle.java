package aotc.reflect;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.ResourceBundle;
import java.util.ServiceLoader;

/** Keeps the search for bundles, and cuts its ties to modules' providers and to tracing. */
@TargetClass(ResourceBundle.class)
final class Target_ResourceBundle {
    @Substitute
    private static ServiceLoader<?> getServiceLoader(Module module, String baseName) {
        return null;
    }

    @Substitute
    private static void trace(String format, Object[] arguments) {}
}
