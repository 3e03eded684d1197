package sun.nio.fs;

import aotc.jdk.Posix;
import aotc.jdk.Tree;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;

@TargetClass(UnixFileSystemProvider.class)
final class Target_UnixFileSystemProvider {
    @Original("newDirectoryStream")
    native DirectoryStream<Path> newSecureStream(Path folder, DirectoryStream.Filter<? super Path> filter)
            throws IOException;

    /** A folder of the image's tree has no descriptor for other calls to start from. */
    @Substitute
    DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        UnixPath path = UnixPath.toUnixPath(folder);
        if (filter == null || !Tree.has(path.toString())) {
            return newSecureStream(folder, filter);
        }
        try {
            return new UnixDirectoryStream(path, UnixNativeDispatcher.opendir(path), filter);
        } catch (UnixException failure) {
            throw failure.errno() == Posix.ENOTDIR
                    ? new NotDirectoryException(path.toString())
                    : failure.asIOException(path);
        }
    }
}
