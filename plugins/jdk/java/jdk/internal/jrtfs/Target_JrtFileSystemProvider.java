package jdk.internal.jrtfs;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Reads another JDK with its own code, since it cannot load that JDK's jrt-fs.jar. */
@TargetClass(JrtFileSystemProvider.class)
final class Target_JrtFileSystemProvider {
    @Substitute
    private FileSystem newFileSystem(String home, URI uri, Map<String, ?> settings)
            throws IOException {
        Path jar = Path.of(home, "lib", "jrt-fs.jar");
        if (Files.notExists(jar)) {
            throw new IOException(jar + " not exist");
        }
        return new JrtFileSystem((JrtFileSystemProvider) (Object) this, settings);
    }
}
