package aotc.reflect;

import aotc.jdk.Build;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.ResourceBundle;
import java.util.ServiceLoader;

/** Keeps the search for bundles, and cuts its ties to tracing and to providers in the JDK's modules. */
@TargetClass(ResourceBundle.class)
final class Target_ResourceBundle {
    @Original("getServiceLoader")
    private static native ServiceLoader<?> findProviders(Module module, String baseName);

    @Substitute
    private static ServiceLoader<?> getServiceLoader(Module module, String baseName) {
        return Build.hasModules() && ProgramModule.of(module) != null ? findProviders(module, baseName) : null;
    }

    @Substitute
    private static void trace(String format, Object[] arguments) {}
}
