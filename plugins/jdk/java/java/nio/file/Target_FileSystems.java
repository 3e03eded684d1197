package java.nio.file;

import aotc.jdk.Unsupported;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import sun.nio.fs.DefaultFileSystemProvider;

/** The default file system is Linux's, found without reflection. */
@TargetClass(FileSystems.class)
final class Target_FileSystems {
    private static final String PROVIDER_PROPERTY = "java.nio.file.spi.DefaultFileSystemProvider";

    private static FileSystem known;

    @Substitute
    public static FileSystem getDefault() {
        if (known == null) {
            if (System.getProperty(PROVIDER_PROPERTY) != null) {
                throw Unsupported.error("replacing the default file system");
            }
            known = DefaultFileSystemProvider.theFileSystem();
        }
        return known;
    }
}
