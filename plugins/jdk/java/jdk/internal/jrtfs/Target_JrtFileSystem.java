package jdk.internal.jrtfs;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.io.IOException;
import java.util.Map;

/** Shows the JDK that its settings name, or else the one in the property java.home. */
@TargetClass(JrtFileSystem.class)
final class Target_JrtFileSystem {
    @Alias private JrtFileSystemProvider provider;
    @Alias private JrtPath rootPath;
    @Alias private volatile boolean isOpen;
    @Alias private volatile boolean isClosable;
    @Alias private SystemImage image;

    @Substitute
    Target_JrtFileSystem(JrtFileSystemProvider owner, Map<String, ?> settings) throws IOException {
        Object home = settings == null ? null : settings.get("java.home");
        provider = owner;
        rootPath = new JrtPath((JrtFileSystem) (Object) this, "/");
        image = new JdkModules(home == null ? System.getProperty("java.home") : (String) home);
        isOpen = true;
        isClosable = settings != null;
    }
}
